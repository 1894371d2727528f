import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Server {
  /** Without a final slash. */
  origin: string;
  close(): Promise<void>;
}

export interface ServerOptions {
  /** The address to listen on. By default only this computer can connect. */
  host?: string;
  /** 0 picks a free one. */
  port?: number;
  headers?: Record<string, string>;
}

/** Serves folders, each under its URL prefix. The first prefix that matches wins. */
export async function serve(
  folders: Record<string, string>,
  { host = '127.0.0.1', port = 0, headers = {} }: ServerOptions = {},
): Promise<Server> {
  const mounts = Object.entries(folders).map(([prefix, folder]) => ({
    prefix,
    handle: sirv(folder, { dev: true }),
  }));
  const listener: RequestListener = (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const mount = mounts.find(({ prefix }) => request.url?.startsWith(prefix));
    if (!mount) return void response.writeHead(404).end();
    request.url = request.url?.slice(mount.prefix.length - 1);
    mount.handle(request, response);
  };
  const server = createServer(listener);
  await new Promise<void>((resolve, reject) =>
    server.once('error', reject).listen(port, host, resolve),
  );
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
