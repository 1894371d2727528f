// The demo's tests run on its static build, served from a folder as a web host might.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { PNG } from 'pngjs';
import { writeDemo } from '../../tools/demo-site.ts';
import { serve } from '../../tools/server.ts';
import { withPage } from './browser.js';

const site = mkdtempSync(join(tmpdir(), 'tenter-demo-'));
writeDemo(site);
const server = await serve({ '/some/folder/': site });
after(() => server.close().then(() => rmSync(site, { recursive: true })));

/** The height of the bar above every page, in CSS pixels. */
export const barHeight = 44;

export const phone = { width: 390, height: 844 };

/** Opens a page of the demo, with nothing moving unless the options say so. */
export const withDemo = (name, use, options) =>
  withPage(
    `${server.origin}/some/folder/?page=${name}`,
    async (page, problems) => {
      await page.waitForFunction('window.ui');
      // Drawing the 3D scene in software is slow, so its tests call `frame` when they need one.
      await page.evaluate('window.renderer?.setAnimationLoop(null)');
      await use(page, problems);
    },
    { viewport: { width: 800, height: 600 }, reducedMotion: 'reduce', ...options },
  );

export const afterFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** A point in the node that an expression gives, in CSS pixels from the window's top-left. */
export const pointIn = (page, node, across = 0.5) =>
  page.evaluate(`{
    const { x, y, width, height } = ${node}.screenRect;
    const { left, bottom } = document.querySelector('canvas').getBoundingClientRect();
    [left + (x + width * ${across}) / devicePixelRatio, bottom - (y + height / 2) / devicePixelRatio];
  }`);

export async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await afterFrames(page);
}

/** Gives a function that puts real fingers at points: `touch('touchStart', [x, y], [x, y])`. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

export const click = async (page, node, across) =>
  page.mouse.click(...(await pointIn(page, node, across)));

/** Gives a function from a point, measured from the top-left, to its red, green and blue. */
export async function capture(page) {
  const { width, data } = PNG.sync.read(await page.screenshot());
  return (x, y) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 3)];
  };
}
