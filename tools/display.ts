import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export const screen = { width: 1280, height: 1024 };

/** Starts an X server in memory, which ends with this process. Gives the value for DISPLAY. */
export async function openDisplay(): Promise<string> {
  const options = [
    '-displayfd',
    '1',
    '-noreset',
    '-screen',
    '0',
    `${screen.width}x${screen.height}x24`,
  ];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.once('exit', () => server.kill());
  server.unref();
  const [number] = await once(createInterface(server.stdout), 'line');
  server.stdout.destroy();
  return `:${number}`;
}
