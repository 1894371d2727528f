import type { Page } from 'playwright-core';

/** The bytes that a page keeps after collection: its two heaps, array buffers and wasm memory. */
export async function keptBytes(page: Page): Promise<number> {
  // The DOM's boxes and paint data are made by the browser's next frame.
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const session = await page.context().newCDPSession(page);
  // Array buffers are freed in the background, and the second collection waits for that.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } =
    await session.send('Runtime.getHeapUsage');
  await session.detach();
  const wasmBytes = await page.evaluate(() => window.benchmark.wasmBytes());
  return usedSize + embedderHeapUsedSize + backingStorageSize + wasmBytes;
}
