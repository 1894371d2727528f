import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Browser } from 'puppeteer-core';
import { which } from './process.ts';

/** Unless TENTER_FIREFOX insists, only Debian's is used, and only if it can be given a display. */
export const findFirefox = (): string | undefined =>
  process.env.TENTER_FIREFOX ?? (which('Xvfb') && which('firefox-esr'));

/** Headless, Firefox has no WebGL. */
async function openDisplay(): Promise<string> {
  const options = ['-displayfd', '1', '-noreset', '-screen', '0', '1280x1024x24'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.once('exit', () => server.kill());
  server.unref();
  const [number] = await once(createInterface(server.stdout), 'line');
  server.stdout.destroy();
  return `:${number}`;
}

export async function launchFirefox(): Promise<Browser> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('Firefox is needed. Install firefox-esr and xvfb.');
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    env: { ...process.env, DISPLAY: await openDisplay(), MOZ_ENABLE_WAYLAND: '0' },
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      // Or each tab starts a process, which costs more than most tests do.
      'fission.autostart': false,
      'dom.ipc.processCount': 1,
      'dom.ipc.keepProcessesAlive.web': 1,
      'dom.ipc.processPrelaunch.enabled': false,
      // The window is painted without GL, which is slower still in software.
      'gfx.webrender.software': true,
    },
  });
}
