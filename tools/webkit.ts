/** WebKitGTK's MiniBrowser, driven through the W3C WebDriver protocol. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { openDisplay, screen } from './display.ts';
import { which } from './process.ts';

export interface WebKitSession {
  /** `path` is under the session's own. Gives the answer's value. */
  send(method: string, path: string, body?: object): Promise<unknown>;
  close(): Promise<void>;
}

/** Unless TENTER_WEBKIT insists, it is used only if it can be given a display. */
export const findWebKit = (): string | undefined =>
  process.env.TENTER_WEBKIT ?? (which('Xvfb') && which('WebKitWebDriver'));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** `scale` is a whole number of device pixels to a CSS pixel. */
export async function launchWebKit(scale: number): Promise<WebKitSession> {
  const program = findWebKit();
  if (!program) throw new Error('WebKitGTK is needed. Install webkit2gtk-driver and xvfb.');
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: await openDisplay(),
    GDK_BACKEND: 'x11',
    GDK_SCALE: `${scale}`,
    NO_AT_BRIDGE: '1',
  };
  // In a group of its own, so that the browser can be ended with it.
  const driver = spawn(program, [`--port=${port}`], { env, detached: true, stdio: 'ignore' });
  const end = () => driver.pid && process.kill(-driver.pid);
  process.once('exit', end);

  async function request(method: string, path: string, body?: object) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  while (!(await request('GET', '/status').catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`${program} ended as it started.`);
    await setTimeout(50);
  }
  const alwaysMatch = { timeouts: { script: 240_000 } };
  const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch } });
  const send: WebKitSession['send'] = (method, path, body) =>
    request(method, `/session/${sessionId}${path}`, body);
  // With no window manager, the window under X's own pointer has the focus. That pointer rests in
  // the middle of the screen, so the toolbar's corner goes there.
  const [x, y] = [screen.width, screen.height].map((length) => length / 2 / scale - 2);
  await send('POST', '/window/rect', { x, y });
  return {
    send,
    async close() {
      await request('DELETE', `/session/${sessionId}`);
      process.off('exit', end);
      end();
    },
  };
}
