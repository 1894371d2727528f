import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import { installDebianPackages, which } from './process.ts';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
];

const search = (): string | undefined =>
  process.env.TENTER_CHROMIUM ??
  names.map((name) => which(name)).find(Boolean) ??
  usualPlaces.find((path) => existsSync(path));

/** Installs Debian's when it may. It throws rather than let a test be skipped. */
export function findChromium(): string {
  if (!search()) installDebianPackages(['chromium', 'fonts-noto-color-emoji']);
  const path = search();
  if (path) return path;
  throw new Error('Chromium or Chrome is needed. Put one on PATH, or its path in TENTER_CHROMIUM.');
}

/** It rasterises in software, so pixels are the same with any GPU and with none. */
export const launchChromium = (args: string[] = []): Promise<Browser> =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...args],
  });
