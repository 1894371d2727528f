/**
 * Measures Tenter beside a tuned PixiJS. A missed target is reported, and only errors and
 * pictures that differ fail the run, since timings depend on the machine. The tables also go to
 * build/bench/report.md, and a full run draws docs/performance.svg.
 *
 *   BENCH=move,text         runs only these; `wide` is the whole wide suite, and `start` the cold
 *                           start and the download
 *   BENCH_SKIP=pixi,growth  leaves out the peers, the runs at ten times the size, or both
 *   TENTER_UNITY_SAMPLES    a folder of real Unity projects, which adds the workload `unity`
 */
import { writeFileSync } from 'node:fs';
import { launchChromium } from '../tools/chromium.ts';
import { inProject } from '../tools/paths.ts';
import { leastAgreement } from './agreement.ts';
import { attempt } from './attempt.ts';
import { drawChart } from './chart.ts';
import { measureStart, startSections } from './cold-start.ts';
import { measure, type Result } from './measure.ts';
import { measureWide } from './measure-wide.ts';
import { workloadSections } from './report.ts';
import { wideSection } from './report-wide.ts';
import { readSelection } from './selection.ts';
import { serveBenchmark } from './site.ts';
import { formatSections } from './table.ts';
import { measureUnity } from './unity.ts';

const selection = readSelection();
const server = await serveBenchmark();
const browser = await launchChromium();

async function measureAll() {
  const results: Result[] = [];
  for (const workload of selection.workloads) {
    const result = await attempt(workload, () =>
      measure(browser, server.origin, workload, selection),
    );
    if (result) results.push(result);
  }
  return {
    results,
    start: selection.withStart
      ? await attempt('start', () => measureStart(browser, server.origin))
      : undefined,
    wide: await measureWide(browser, server.origin, selection),
    unityTable: selection.unitySamples && (await measureUnity(browser, selection.unitySamples)),
  };
}

const { results, start, wide, unityTable } = await measureAll().finally(() =>
  Promise.all([browser.close(), server.close()]),
);

const sections = [
  ...workloadSections(results),
  ...(start ? startSections(start) : []),
  wideSection(wide),
];
const report = [
  `Chromium ${browser.version()}, rasterising in software.`,
  formatSections(sections),
  ...(unityTable ? [unityTable] : []),
].join('\n\n');
console.log(`\n${report}`);
writeFileSync(inProject('build/bench/report.md'), `${report}\n`);

const compared = [
  ...results.map(({ workload, agreement }) => ({ name: workload, agreement })),
  ...wide.map(({ name, size, agreement }) => ({ name: `${name}-${size}`, agreement })),
  { name: 'start', agreement: start?.agreement },
];
for (const { name, agreement = 1 } of compared) {
  if (agreement >= leastAgreement) continue;
  console.error(`${name}: the pictures differ; compare build/bench/${name}-*.png`);
  process.exitCode = 1;
}

const chart =
  selection.isFull && results.length === selection.workloads.length
    ? 'docs/performance.svg'
    : 'build/bench/performance.svg';
writeFileSync(inProject(chart), drawChart(results));
