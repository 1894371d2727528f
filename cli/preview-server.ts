import { createServer, type Server, type ServerResponse } from 'node:http';
import { isLocal, runtimeFileAt, sendFile } from './serving.ts';
import { WatchedScenes } from './watched-scenes.ts';

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Tenter preview</title>
<link rel="icon" href="data:,">
<style>
  body { margin: 0; background: #4a5568 }
  canvas { position: fixed; inset: 0; width: 100%; height: 100% }
  pre { position: fixed; inset: auto 0 0; margin: 0; padding: 1em; white-space: pre-wrap; color: #fff; background: #8b1a1a }
</style>
<canvas></canvas>
<pre role="alert" hidden></pre>
<script type="module" src="/.tenter/preview-page.js"></script>
`;

export function createPreviewServer(files: string[]): Server {
  const pages = new Set<ServerResponse>();
  const announce = (response: ServerResponse) =>
    response.write(`data: ${JSON.stringify(scenes.urls)}\n\n`);
  const scenes: WatchedScenes = new WatchedScenes(files, () => pages.forEach(announce));

  return createServer((request, response) => {
    const [url = ''] = (request.url ?? '').split('?');
    response.setHeader('cache-control', 'no-store');
    if (!isLocal(request)) response.writeHead(403).end();
    else if (url === '/') response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    else if (url === '/.tenter/changes') {
      pages.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      response.on('close', () => pages.delete(response));
      announce(response);
    } else void sendFile(response, runtimeFileAt(url) ?? scenes.fileAt(url));
  });
}
