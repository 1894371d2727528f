// WebKitGTK, which WebDriver drives, behind the part of Playwright's interface that its tests use.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { launchWebKit } from '../../tools/webkit.ts';

/** WebDriver's code points for the keys that type nothing. */
const keyCodes = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  '\n': '\uE006',
};
const buttons = { left: 0, middle: 1, right: 2 };

function keyboardOf(act) {
  const key = (type) => (name) => ({ type, value: keyCodes[name] ?? name });
  const [down, up] = [key('keyDown'), key('keyUp')];
  const stroke = (names) => [...names.map(down), ...names.toReversed().map(up)];
  const send = (actions) => act('key', actions);
  return {
    down: (name) => send([down(name)]),
    up: (name) => send([up(name)]),
    press: (chord) => send(stroke(chord.split('+'))),
    type: (text) => send([...text].flatMap((character) => stroke([character]))),
  };
}

function mouseOf(act) {
  let at = { x: 0, y: 0 };
  const moveTo = (x, y, steps = 1) => {
    const from = at;
    at = { x: Math.round(x), y: Math.round(y) };
    return Array.from({ length: steps }, (_, step) => ({
      type: 'pointerMove',
      duration: 0,
      x: Math.round(from.x + ((x - from.x) * (step + 1)) / steps),
      y: Math.round(from.y + ((y - from.y) * (step + 1)) / steps),
    }));
  };
  const change = (type, { button = 'left' } = {}) => ({ type, button: buttons[button] });
  const press = (options) => [change('pointerDown', options), change('pointerUp', options)];
  const send = (...actions) => act('pointer', actions);
  return {
    move: (x, y, { steps } = {}) => send(...moveTo(x, y, steps)),
    down: (options) => send(change('pointerDown', options)),
    up: (options) => send(change('pointerUp', options)),
    click: (x, y, options) => send(...moveTo(x, y), ...press(options)),
    dblclick: (x, y) => send(...moveTo(x, y), ...press(), ...press()),
    // WebKit sends only the change from a wheel's last turn, so each turn has a new wheel.
    wheel: (deltaX, deltaY) =>
      act('wheel', [{ type: 'scroll', ...at, deltaX, deltaY }], randomUUID()),
  };
}

/** Puts back the values that JSON lacks. */
function decode(value) {
  if (typeof value !== 'object' || !value) return value;
  if ('literal$' in value)
    return value.literal$ === 'undefined' ? undefined : Number(value.literal$);
  if (Array.isArray(value)) return value.map(decode);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, decode(each)]));
}

function adapt({ send }, viewport, close) {
  const events = new EventEmitter();
  const act = (type, actions, id = type) =>
    send('POST', '/actions', { actions: [{ type, id, actions }] });

  async function evaluate(script, argument) {
    const source = typeof script === 'string' ? script : `(${script})(${JSON.stringify(argument)})`;
    const { value, failure, problems } = await send('POST', '/execute/sync', {
      script: "return import('/tests/support/webkit-page.js').then(({ run }) => run(arguments[0]))",
      args: [source],
    });
    for (const message of problems) events.emit('pageerror', { message });
    if (failure) throw new Error(failure);
    return decode(JSON.parse(value))[0];
  }

  async function waitForFunction(script, argument) {
    const deadline = Date.now() + 30_000;
    while (!(await evaluate(script, argument))) {
      if (Date.now() > deadline) throw new Error(`never true: ${script}`);
      await setTimeout(30);
    }
  }

  async function setViewportSize({ width, height }) {
    const fits = `innerWidth === ${width} && innerHeight === ${height}`;
    if (await evaluate(fits)) return;
    const toolbar = await evaluate('outerHeight - innerHeight');
    await send('POST', '/window/rect', { width, height: height + toolbar });
    await waitForFunction(fits);
  }

  const mouse = mouseOf(act);
  return {
    keyboard: keyboardOf(act),
    mouse,
    evaluate,
    waitForFunction,
    setViewportSize,
    close,
    on: (type, listener) => events.on(type, listener),
    async goto(url) {
      await send('POST', '/url', { url });
      await setViewportSize(viewport);
    },
    focus: (selector) => evaluate((selector) => document.querySelector(selector).focus(), selector),
    async click(selector, { position } = {}) {
      const { x, y, width, height } = await evaluate(
        (selector) => document.querySelector(selector).getBoundingClientRect(),
        selector,
      );
      await mouse.click(x + (position?.x ?? width / 2), y + (position?.y ?? height / 2));
    },
    async screenshot({ clip }) {
      const whole = PNG.sync.read(Buffer.from(await send('GET', '/screenshot'), 'base64'));
      const part = new PNG(clip);
      PNG.bitblt(whole, part, clip.x, clip.y, clip.width, clip.height);
      return PNG.sync.write(part);
    },
  };
}

/** A session has one window in focus and one pixel ratio, so each open page takes a whole one. */
export function openWebKit() {
  const sessions = [];
  return {
    close: () => Promise.all(sessions.map(({ session }) => session.close())),
    async newPage({ viewport, deviceScaleFactor: scale = 1 }) {
      let entry = sessions.find((each) => each.scale === scale && each.isIdle);
      if (!entry) {
        entry = { scale, session: await launchWebKit(scale) };
        sessions.push(entry);
      }
      entry.isIdle = false;
      return adapt(entry.session, viewport, async () => {
        await entry.session.send('DELETE', '/actions');
        await entry.session.send('POST', '/url', { url: 'about:blank' });
        entry.isIdle = true;
      });
    },
  };
}
