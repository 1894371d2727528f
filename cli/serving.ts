/** What the servers of `preview` and `edit` share. */
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from './command.ts';

export function portOf(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`--port is "${text}"; expected a whole number from 0 to 65535`);
}

/** On loopback alone. Gives the address. If the usual port is taken, any free one will do. */
export async function listen(
  server: Server,
  chosen: number | undefined,
  usual: number,
): Promise<string> {
  const listenOn = (port: number) =>
    new Promise<void>((resolve, reject) =>
      server.once('error', reject).listen(port, '127.0.0.1', resolve),
    );
  await listenOn(chosen ?? usual).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (chosen) throw new Error(`port ${chosen} is in use; choose another with --port`);
    return listenOn(0);
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

const contentTypes = new Map([
  ['.js', 'text/javascript'],
  ['.json', 'application/json'],
  ['.wasm', 'application/wasm'],
]);

/** The runtime lies beside this module. */
export function runtimeFileAt(url: string): string | undefined {
  const name = /^\/\.tenter\/([\w-]+\.(?:js|js\.map|wasm|schema\.json))$/.exec(url)?.[1];
  return name && fileURLToPath(new URL(name, import.meta.url));
}

/** Another site can point its own name at loopback, and must not then read the files. */
export const isLocal = ({ headers }: IncomingMessage): boolean =>
  /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(headers.host ?? '');

export async function sendFile(response: ServerResponse, file: string | undefined): Promise<void> {
  const content = file && (await readFile(file).catch(() => undefined));
  if (!content) return void response.writeHead(404).end();
  const type = contentTypes.get(extname(file)) ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type }).end(content);
}
