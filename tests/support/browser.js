// One Chromium and one server for each test file that imports this.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { launchChromium } from '../../tools/chromium.ts';
import { inProject } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { corpus } from './conformance.js';

export const browser = await launchChromium();
export const server = await serve({
  '/corpus/': corpus,
  '/dist/': inProject('dist'),
  '/demo/': inProject('demo'),
  '/tests/': inProject('tests'),
});

after(() => Promise.all([browser.close(), server.close()]));

/** Runs `use` on a new page, and fails on any error or WebGL warning that the page logs. */
export async function withPage(url, use, { browser: owner = browser, ...options } = {}) {
  const page = await owner.newPage({ viewport: { width: 800, height: 600 }, ...options });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    const isProblem = message.type() === 'error' || /INVALID_|GL_OUT/.test(message.text());
    if (isProblem) problems.push(message.text());
  });
  try {
    await page.goto(new URL(url, server.origin).href);
    const result = await use(page, problems);
    assert.deepEqual(problems, []);
    return result;
  } finally {
    await page.close();
  }
}

/** The same, on an empty page that has tests/support/in-page.js as `kit`. */
export const withKit = (use, options) =>
  withPage(
    '/tests/fixtures/page.html',
    async (page, problems) => {
      await page.evaluate(
        "import('/tests/support/in-page.js').then((kit) => { window.kit = kit })",
      );
      return use(page, problems);
    },
    options,
  );

/** Runs a function in such a page, with `kit` and `argument`, and gives its result. */
export const inPage = (script, argument, options) =>
  withKit((page) => page.evaluate(`(${script})(kit, ${JSON.stringify(argument)})`), options);

/** Draws `children` on 100 by 100 pixels, with a sprite named disc, and reads the points. */
export const colorsAt = (children, points, settings = {}) =>
  inPage(
    async (kit, [children, points, settings]) => {
      const sprites = { disc: kit.disc(), ...settings.sprites };
      const { pixels } = await kit.show(children, { ...settings, sprites });
      return points.map(([x, y]) => pixels.at(x, y));
    },
    [children, points, settings],
  );
