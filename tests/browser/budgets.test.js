// What the benchmark's workloads may cost, in the measures that are the same on every machine.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { coldAddress, measureDownload } from '../../bench/download.ts';
import { openPage } from '../../bench/open-page.ts';
import { serveBenchmark } from '../../bench/site.ts';
import { launchChromium } from '../../tools/chromium.ts';

const downloads = [
  { page: 'tenter', entry: 'tenter', runtime: ['index.js', 'tenter.wasm'], most: 240_000 },
  {
    page: 'core',
    entry: 'tenter/core',
    runtime: ['core-base.js', 'tenter-core.wasm'],
    most: 120_000,
  },
];

/** The most in any one steady frame. */
const budgets = {
  idle: { draws: 0, glCalls: 0, uploadBytes: 0 },
  blink: { draws: 1, glCalls: 6, uploadBytes: 512 },
  popup: { draws: 1, glCalls: 5, uploadBytes: 128 },
  hud: { draws: 1, glCalls: 5, uploadBytes: 4000 },
  move: { draws: 1, glCalls: 5, uploadBytes: 340_000 },
  scroll: { draws: 1, glCalls: 10, uploadBytes: 48_000 },
  relayout: { draws: 1, glCalls: 11, uploadBytes: 230_000 },
  text: { draws: 1, glCalls: 5, uploadBytes: 240_000 },
  masks: { draws: 10, glCalls: 42, uploadBytes: 256 },
  open: { draws: 1, glCalls: 12, uploadBytes: 36_000 },
  list: { draws: 1, glCalls: 12, uploadBytes: 36_000 },
  tweens: { draws: 1, glCalls: 5, uploadBytes: 175_000 },
  bars: { draws: 1, glCalls: 12, uploadBytes: 260_000 },
};

const server = await serveBenchmark();
const browser = await launchChromium();
const { page, close } = await openPage(browser, server.origin, 'budgets');
after(() => close().finally(() => Promise.all([browser.close(), server.close()])));

const play = (workload) =>
  page.evaluateHandle(async (entry) => (await benchmark.start(entry))(), {
    library: 'tenter',
    workload,
    scale: 1,
  });

for (const [workload, budget] of Object.entries(budgets)) {
  test(`steady frames of ${workload} keep to their budget, and memory does not grow`, async () => {
    const { frames, growth } = await (await play(workload)).evaluate((player) => {
      player.glCalls(30);
      const before = benchmark.wasmBytes();
      const frames = Array.from({ length: 40 }, () => {
        const [{ all, draws }] = player.glCalls(1);
        return { draws, glCalls: all, uploadBytes: benchmark.currentUI().stats.uploadBytes };
      });
      return { frames, growth: benchmark.wasmBytes() - before };
    });
    for (const [measure, limit] of Object.entries(budget)) {
      const most = Math.max(...frames.map((frame) => frame[measure]));
      assert.ok(most <= limit, `${measure} is ${most}, and the budget is ${limit}`);
      assert.equal(most > 0, limit > 0, `${measure} was not counted`);
    }
    assert.equal(growth, 0);
  });
}

test('idle frames allocate nothing on the JavaScript heap', async () => {
  const frames = 20_000;
  await play('idle');
  await page.evaluate(() => benchmark.mirror.check());
  const session = await page.context().newCDPSession(page);
  const bytesUnder = ({ selfSize, children }) =>
    children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

  async function bytesInFrame() {
    await session.send('HeapProfiler.startSampling', {
      samplingInterval: 256,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await page.evaluate((frames) => {
      const ui = benchmark.currentUI();
      // A whole number, since whether a fraction is boxed on its way is the compiler's choice.
      for (let frame = 0; frame < frames; frame++) ui.frame(1);
    }, frames);
    const { profile } = await session.send('HeapProfiler.stopSampling');
    return bytesUnder(profile.head) / frames;
  }

  // Compiling allocates, and so does code that is not yet optimised. The least object is 12 bytes.
  let bytes = await bytesInFrame();
  for (let round = 0; round < 20 && bytes >= 4; round++) bytes = await bytesInFrame();
  assert.ok(bytes < 4, `an idle frame allocates ${bytes} bytes`);
});

for (const { page, entry, runtime, most } of downloads) {
  test(`a page with a list and a button from ${entry} keeps to its download budget`, async (context) => {
    const { files, bytes } = await measureDownload(browser, coldAddress(server.origin, page));
    const report = `${bytes} bytes of gzip: ${JSON.stringify(files)}`;
    context.diagnostic(report);
    assert.ok(
      runtime.every((file) => files[`/dist/${file}`]),
      'the runtime was not counted',
    );
    assert.ok(bytes <= most, report);
  });
}
