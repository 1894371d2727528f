import type { Browser } from 'puppeteer-core';
import { openDisplay } from './display.ts';
import { which } from './process.ts';

/** Unless TENTER_FIREFOX insists, only Debian's is used, and only if it can be given a display. */
export const findFirefox = (): string | undefined =>
  process.env.TENTER_FIREFOX ?? (which('Xvfb') && which('firefox-esr'));

export async function launchFirefox(): Promise<Browser> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error('Firefox is needed. Install firefox-esr and xvfb.');
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath,
    headless: false, // or it has no WebGL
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
