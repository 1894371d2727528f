/**
 * Measures Tenter beside a tuned PixiJS. A missed target is reported, and only pictures that
 * differ fail the run, since timings depend on the machine.
 *
 *   BENCH=move,text         runs only these workloads
 *   BENCH_SKIP=pixi,growth  leaves out Pixi, the runs at ten times the size, or both
 *   TENTER_UNITY_SAMPLES    a folder of real Unity projects, which adds the workload `unity`
 */
import { launchChromium } from '../tools/chromium.ts';
import { leastAgreement } from './agreement.ts';
import { downloadBytes } from './download.ts';
import { measure, type Result } from './measure.ts';
import { formatReport } from './report.ts';
import { readSelection } from './selection.ts';
import { serveBenchmark } from './site.ts';
import { measureUnity } from './unity.ts';

const selection = readSelection();
const server = await serveBenchmark();
const browser = await launchChromium();
const results: Result[] = [];
let unityTable: string | undefined;
try {
  for (const workload of selection.workloads) {
    console.error(`Measuring ${workload}`);
    results.push(await measure(browser, server.origin, workload, selection));
  }
  unityTable = selection.unitySamples && (await measureUnity(browser, selection.unitySamples));
} finally {
  await browser.close();
  await server.close();
}

console.log(`\nChromium ${browser.version()}, rasterising in software\n`);
console.log(formatReport(results, downloadBytes()));
if (unityTable) console.log(`\n${unityTable}`);

for (const { workload, agreement = 1 } of results) {
  if (agreement >= leastAgreement) continue;
  console.error(`${workload}: the pictures differ; compare build/bench/${workload}-*.png`);
  process.exitCode = 1;
}
