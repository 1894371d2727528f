// Firefox, which Puppeteer drives, behind the part of Playwright's interface that its tests use.
import { launchFirefox } from '../../tools/firefox.ts';

function keyboardOf({ keyboard }) {
  return {
    down: (key) => keyboard.down(key),
    up: (key) => keyboard.up(key),
    type: (text) => keyboard.type(text),
    async press(chord) {
      const keys = chord.split('+').map((key) => (key === 'Space' ? ' ' : key));
      for (const key of keys) await keyboard.down(key);
      for (const key of keys.reverse()) await keyboard.up(key);
    },
  };
}

function mouseOf({ mouse }) {
  // Puppeteer turns the wheel where its last move ended, and a click does not count as one.
  const click = (x, y, options) => mouse.move(x, y).then(() => mouse.click(x, y, options));
  return {
    move: (...values) => mouse.move(...values),
    down: (options) => mouse.down(options),
    up: (options) => mouse.up(options),
    click,
    dblclick: (x, y) => click(x, y, { count: 2 }),
    wheel: (deltaX, deltaY) => mouse.wheel({ deltaX, deltaY }),
  };
}

/** Takes what Chromium's Input.dispatchTouchEvent takes, but for a touchCancel. */
function touchOf({ touchscreen }) {
  const fingers = new Map();
  return async (type, points) => {
    if (type === 'touchCancel') throw new Error('Firefox cannot be made to cancel a touch');
    if (type === 'touchEnd') {
      for (const id of points.length ? points.map(({ id }) => id) : [...fingers.keys()]) {
        await fingers.get(id).end();
        fingers.delete(id);
      }
      return;
    }
    for (const { x, y, id } of points) {
      if (!fingers.has(id)) fingers.set(id, await touchscreen.touchStart(x, y));
      else if (type === 'touchMove') await fingers.get(id).move(x, y);
    }
  };
}

/** Firefox waits only for a real promise, and a tween merely has a `then`. */
const awaiting = (script) =>
  typeof script === 'string'
    ? script
    : new Function('argument', `return Promise.resolve((${script})(argument))`);

// Firefox logs as a page's error why it refused a font, where Chromium warns.
const isFontRefusal = (event) => event.message?.startsWith('downloadable font:');

const adapt = (page) => ({
  keyboard: keyboardOf(page),
  mouse: mouseOf(page),
  touch: touchOf(page),
  on: (type, listener) => page.on(type, (event) => isFontRefusal(event) || listener(event)),
  // A tab that is behind another runs no animation frames.
  goto: (url) => page.bringToFront().then(() => page.goto(url)),
  close: () => page.close(),
  evaluate: (script, argument) => page.evaluate(awaiting(script), argument),
  waitForFunction: (script, argument) => page.waitForFunction(script, {}, argument),
  focus: (selector) => page.focus(selector),
  click: (selector, { position } = {}) => page.click(selector, { offset: position }),
  screenshot: async (options) => Buffer.from(await page.screenshot(options)),
  setViewportSize: (size) => page.setViewport({ ...page.viewport(), ...size }),
});

export async function openFirefox() {
  const browser = await launchFirefox();
  return {
    close: () => browser.close(),
    async newPage({ viewport, deviceScaleFactor = 1 }) {
      const page = await browser.newPage();
      await page.setViewport({ ...viewport, deviceScaleFactor });
      return adapt(page);
    },
  };
}
