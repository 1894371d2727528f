import type { Page } from 'playwright-core';

/** The bytes that a page keeps after collection: its heap, array buffers and wasm memory. */
export async function keptBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  // Array buffers are freed in the background, and the second collection waits for that.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  const wasmBytes = await page.evaluate(() => window.benchmark.wasmBytes());
  return usedSize + backingStorageSize + wasmBytes;
}
