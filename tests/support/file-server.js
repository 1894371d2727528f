// A server on loopback whose answers a test can hold back, so that it chooses their order.
import { createServer } from 'node:http';
import { PNG } from 'pngjs';

export const pngBytes = (width, height) => PNG.sync.write(new PNG({ width, height }));

/** Waits until `test` gives something true. */
export async function until(test) {
  for (const end = Date.now() + 30_000; !test(); ) {
    if (Date.now() > end) throw new Error(`it never came true: ${test}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

/** `/12.png` is a picture 12 pixels wide. A path with `held` in it waits for `answer`. */
export async function serveFiles(context, files = {}) {
  const held = new Map();
  const state = { requests: [], aborted: [], held };
  const server = createServer(({ url }, response) => {
    state.requests.push(url);
    const width = /(\d+)\.png/.exec(url)?.[1];
    const body = files[url] ?? (width && pngBytes(Number(width), 4));
    const send = () => response.writeHead(body ? 200 : 404).end(body);
    response.on('close', () => response.writableEnded || state.aborted.push(url));
    if (url.includes('held')) held.set(url, send);
    else send();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  context.after(() => server.close().closeAllConnections());
  return {
    ...state,
    at: (path) => `http://127.0.0.1:${server.address().port}${path}`,
    async answer(path) {
      await until(() => held.has(path));
      held.get(path)();
      held.delete(path);
    },
  };
}
