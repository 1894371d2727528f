import type { AddressInfo } from 'node:net';
import { type Command, readArguments, requirePath, UsageError } from './command.ts';
import { createPreviewServer } from './preview-server.ts';

const usualPort = 8080;

function portOf(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`--port is "${text}"; expected a whole number from 0 to 65535`);
}

export const preview: Command = {
  summary: 'Shows scenes in a browser, and reloads them when they change',
  help: `Usage: tenter preview SCENE.json... [--port NUMBER]

Serves the scenes, drawn over one another, to this computer alone. The page loads them again when
they or their sprites and fonts change, and shows any error. Ctrl+C stops it.

  --port NUMBER   0 picks a free one. By default ${usualPort}, or a free one if that is taken.`,

  async run(words) {
    const { files, values } = readArguments(words, { port: { type: 'string' } });
    const port = portOf(values.port ?? `${usualPort}`);
    for (const file of files) requirePath(file, 'file');
    const server = createPreviewServer(files);
    const listen = (chosen: number) =>
      new Promise<void>((resolve, reject) =>
        server.once('error', reject).listen(chosen, '127.0.0.1', resolve),
      );
    await listen(port).catch((error) => {
      if (error.code !== 'EADDRINUSE') throw error;
      if (values.port) throw new Error(`port ${port} is in use; choose another with --port`);
      return listen(0);
    });
    console.log(`The preview is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return true;
  },
};
