// One browser and one server for each process that imports this.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { corpus } from './conformance.js';

const launchers = {
  chromium: async () => (await import('../../tools/chromium.ts')).launchChromium(),
  firefox: async () => (await import('./firefox.js')).openFirefox(),
  webkit: async () => (await import('./webkit.js')).openWebKit(),
};

export const browserName = process.env.TENTER_BROWSER ?? 'chromium';
export const isChromium = browserName === 'chromium';
/** WebKitGTK's driver has no fingers. */
export const hasTouch = browserName !== 'webkit';

assert.ok(browserName in launchers, `TENTER_BROWSER must be one of ${Object.keys(launchers)}`);
export const browser = await launchers[browserName]();
export const server = await serve({
  '/corpus/': corpus,
  '/dist/': inProject('dist'),
  '/demo/': inProject('demo'),
  '/tests/': inProject('tests'),
  '/node_modules/': inProject('node_modules'),
});

after(() => Promise.all([browser.close(), server.close()]));

/** The headless shell has a mouse that rests in the screen's corner, where it would hover over the page. */
async function moveOffMouse(page) {
  const session = await page.context().newCDPSession(page);
  const { windowId } = await session.send('Browser.getWindowForTarget');
  await session.send('Browser.setWindowBounds', { windowId, bounds: { left: 100, top: 100 } });
  await session.detach();
}

/** A new page, with a list of the errors and WebGL warnings that it logs. */
async function openTab({ browser: owner = browser, ...options } = {}) {
  const page = await owner.newPage({ viewport: { width: 800, height: 600 }, ...options });
  if (isChromium) await moveOffMouse(page);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    const isProblem = message.type() === 'error' || /INVALID_|GL_OUT/.test(message.text());
    if (isProblem) problems.push(message.text());
  });
  return { page, problems };
}

async function visit({ page, problems }, url, use) {
  await page.goto(new URL(url, server.origin).href);
  const result = await use(page, problems);
  assert.deepEqual(problems, []);
  return result;
}

/**
 * Runs `use` on a new page, and fails on any error or WebGL warning that the page logs. A page that
 * locks the pointer or fills the screen moves the real pointer or window, which later pages would
 * hear of. With `isIsolated` it gets a browser of its own.
 */
export async function withPage(url, use, { isIsolated, ...options } = {}) {
  const own = isIsolated ? await launchers[browserName]() : undefined;
  const tab = await openTab({ browser: own, ...options });
  return visit(tab, url, use).finally(() => (own ?? tab.page).close());
}

const emptyPage = '/tests/fixtures/page.html';

export const isSmallBuild = process.env.TENTER_BUILD === 'core';
const entryPoint = isSmallBuild ? '/tests/support/whole-core.js' : '/dist/index.js';

const addingKit = (use) => async (page, problems) => {
  await page.evaluate(`window.entryPoint = '${entryPoint}';
    import('/tests/support/in-page.js').then((kit) => { window.kit = kit })`);
  return use(page, problems);
};

/** The same, on an empty page that has tests/support/in-page.js as `kit`. */
export const withKit = (use, options) => withPage(emptyPage, addingKit(use), options);

// A script cannot alter its tab, so the next one gets a new document there, which costs far less.
const idleTabs = [];

/** Runs a function in such a page, with `kit` and `argument`, and gives its result. */
export async function inPage(script, argument, options) {
  const use = (page) => page.evaluate(`(${script})(kit, ${JSON.stringify(argument)})`);
  if (options) return withKit(use, options);
  const tab = idleTabs.pop() ?? (await openTab());
  try {
    const result = await visit(tab, emptyPage, addingKit(use));
    idleTabs.push(tab);
    return result;
  } catch (error) {
    await tab.page.close();
    throw error;
  }
}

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
