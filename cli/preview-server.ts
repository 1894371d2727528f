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
  body { margin: 0; background: #1a202c; font: 14px system-ui }
  main { position: fixed; inset: 0; overflow: hidden }
  body > details { position: fixed; z-index: 1; top: 0; right: 0; max-height: 100%; box-sizing: border-box; overflow: auto; padding: 6px 12px; color: #fff; background: #1a202c; color-scheme: dark }
  body > details[open] { width: min(360px, 100%); height: 100% }
  @media (min-width: 900px) { details[open] ~ main { right: 360px } }
  pre { position: fixed; inset: auto 0 0; margin: 0; padding: 1em; white-space: pre-wrap; color: #fff; background: #8b1a1a }
</style>
<details><summary>Panels, device and report</summary><aside></aside></details>
<main><canvas></canvas></main>
<pre role="alert" hidden></pre>
<script type="module" src="/.tenter/preview-page.js"></script>
`;

export function createPreviewServer(files: string[]): Server {
  const pages = new Set<ServerResponse>();
  const announce = (response: ServerResponse) =>
    response.write(`data: ${JSON.stringify({ urls: scenes.urls, report: scenes.report })}\n\n`);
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
