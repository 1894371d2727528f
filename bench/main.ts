/**
 * Measures Tenter beside a tuned PixiJS. A missed target is reported, and only errors and
 * pictures that differ fail the run, since timings depend on the machine. The tables also go to
 * build/bench/report.md, and a full run writes those of docs/performance.md, and its chart.
 *
 *   BENCH_RUNS=1          one quick run, in place of the median of three
 *   BENCH=move,text       only these; `wide` is the whole wide suite, `start` the cold start and the
 *                         downloads, and `game` the demo's draw calls
 *   BENCH_SKIP=pixi       leaves out any of `pixi` (the peers), `growth` (the other size) and `mirror`
 *   TENTER_UNITY_SAMPLES  a folder of real Unity projects, which adds `unity`
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../tools/chromium.ts';
import { buildWithCMake } from '../tools/cmake.ts';
import { inProject } from '../tools/paths.ts';
import { leastAgreement } from './agreement.ts';
import { attempt } from './attempt.ts';
import { drawChart } from './chart.ts';
import { measureStart } from './cold-start.ts';
import { countGameDraws } from './game-draws.ts';
import { fillMarkers, formatReport, type Measurements, makeReport } from './report.ts';
import { measureRun, type Run } from './run.ts';
import { readSelection } from './selection.ts';
import { cFolder, serveBenchmark } from './site.ts';
import { measureUnity } from './unity.ts';

const selection = readSelection();

async function measureOnce(origin: string) {
  const { withStart, withGame, unitySamples } = selection;
  const browser = await launchChromium();
  const measured = {
    browserVersion: browser.version(),
    start: withStart ? await attempt('start', () => measureStart(browser, origin)) : undefined,
    gameDraws: withGame ? await attempt('game', () => countGameDraws(browser)) : undefined,
    unity: unitySamples
      ? await attempt('unity', () => measureUnity(browser, unitySamples))
      : undefined,
  };
  await browser.close();
  return measured;
}

async function measureAll(origin: string): Promise<Measurements> {
  const runs: Run[] = [];
  while (runs.length < selection.runs) {
    console.error(`Run ${runs.length + 1} of ${selection.runs}`);
    runs.push(await measureRun(origin, selection, !runs.length));
  }
  return { runs, ...(await measureOnce(origin)) };
}

function checkPictures({ runs, start }: Measurements): void {
  const compared = [
    ...runs.flatMap(({ results }) => results.map((each) => ({ ...each, name: each.workload }))),
    ...runs.flatMap(({ wide }) => wide),
    { name: 'start', agreement: start?.agreement },
  ];
  for (const { name, agreement = 1 } of compared) {
    if (agreement >= leastAgreement) continue;
    console.error(`${name}: the pictures differ; compare build/bench/${name}-*.png`);
    process.exitCode = 1;
  }
}

if (selection.wide.some((name) => /^c[A-Z]/.test(name))) {
  const settings = ['-DCMAKE_BUILD_TYPE=Release'];
  buildWithCMake({ source: inProject('bench/c'), folder: cFolder, settings });
}
const server = await serveBenchmark();
const measurements = await measureAll(server.origin).finally(server.close);
writeFileSync(inProject('build/bench/measurements.json'), JSON.stringify(measurements));

const report = makeReport(measurements);
console.log(`\n${formatReport(report)}`);
writeFileSync(inProject('build/bench/report.md'), `${formatReport(report)}\n`);
checkPictures(measurements);

if (selection.isFull && !process.exitCode) {
  const page = inProject('docs/performance.md');
  writeFileSync(page, fillMarkers(readFileSync(page, 'utf8'), report));
  writeFileSync(inProject('docs/performance.svg'), drawChart(measurements.runs));
}
