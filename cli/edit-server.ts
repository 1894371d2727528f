/** Serves the editor, and writes what that page alone sends it. */
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { basename } from 'node:path';
import querystring from 'node:querystring';
import { messageOf } from '../web/core/errors.ts';
import { SceneFile } from './scene-file.ts';
import { isLocal, runtimeFileAt, sendFile } from './serving.ts';
import { WatchedScenes } from './watched-scenes.ts';

/** In bytes. A scene comes together with the text that it replaces. */
const largestBody = 128 * 2 ** 20;

const pageFor = (id: string, name: string): string => `<!doctype html>
<html lang="en" data-scene="${id}" data-name="${encodeURIComponent(name)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tenter</title>
<link rel="icon" href="data:,">
<style>body { height: 100dvh; margin: 0; background: #171a21; color: #dfe4ee }</style>
<body>
<script type="module" src="/.tenter/edit-page.js"></script>
`;

const everyResponse = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/**
 * A browser says which site a request comes from, and no page can change that. Any site may link
 * to the editor, but only its own page may read or write.
 */
function isAllowed(request: IncomingMessage, path: string): boolean {
  const { origin, host, 'sec-fetch-site': site = 'none' } = request.headers;
  const isOwn = origin === `http://${host}`;
  if (!isLocal(request)) return false;
  if (request.method !== 'GET') return isOwn;
  return path === '/' || ((isOwn || !origin) && ['same-origin', 'none'].includes(site));
}

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  if (!(Number(request.headers['content-length']) <= largestBody)) {
    throw new Error(`a file may have up to ${largestBody / 2 ** 20} MB`);
  }
  return Buffer.concat(await request.toArray());
}

const sendJson = (response: ServerResponse, value: unknown, status = 200): void =>
  void response
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify(value));

export function createEditServer(given: string): { server: Server; id: string } {
  const scene = new SceneFile(given);
  const id = createHash('sha256').update(scene.path).digest('hex').slice(0, 16);
  const pages = new Set<ServerResponse>();
  const stampOf = () => statSync(scene.path, { throwIfNoEntry: false })?.ctimeMs;
  let stamp = stampOf();
  const watched = new WatchedScenes([given], () => {
    const before = stamp;
    stamp = stampOf();
    for (const page of pages) page.write(`data: ${stamp === before ? 'files' : 'scene'}\n\n`);
  });

  // The id is in each of these addresses, so a page that is left open cannot reach another scene.
  const routes: Record<
    string,
    (request: IncomingMessage, response: ServerResponse, query: string) => unknown
  > = {
    'GET /': (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(pageFor(id, basename(given))),
    [`GET /.tenter/${id}/scene`]: (_, response) => sendJson(response, scene.read()),
    async [`PUT /.tenter/${id}/scene`](request, response) {
      const { text, expected } = JSON.parse((await bodyOf(request)).toString());
      if (typeof text !== 'string') throw new Error('the scene is not text');
      sendJson(response, scene.write(text, expected));
    },
    [`PUT /.tenter/${id}/file`]: async (request, response, query) =>
      sendJson(response, scene.add(querystring.unescape(query), await bodyOf(request))),
    [`GET /.tenter/${id}/changes`](_, response) {
      pages.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      response.on('close', () => pages.delete(response));
      response.write('retry: 1000\ndata: scene\n\n');
    },
  };

  const server = createServer(async (request, response) => {
    const [path = '', query = ''] = (request.url ?? '').split('?');
    for (const header of Object.entries(everyResponse)) response.setHeader(...header);
    const route = routes[`${request.method} ${path}`];
    try {
      if (!isAllowed(request, path)) response.writeHead(403).end();
      else if (route) await route(request, response, query);
      else if (request.method !== 'GET') response.writeHead(404).end();
      else
        await sendFile(
          response,
          runtimeFileAt(path) ?? watched.fileAt(path) ?? scene.assetAt(querystring.unescape(path)),
        );
    } catch (error) {
      sendJson(response, messageOf(error), 400);
    }
  });
  return { server, id };
}
