// Scenes for input tests, and input that goes through the browser's own pipeline.
import { hasTouch, isChromium, withKit } from './browser.js';
import { panel } from './panels.js';

export { panel };

export const button = (name, x, y, more) => panel(name, x, y, 80, 40, { button: {}, ...more });

/** Its value is the distance along its 200 pixels. */
export const slider = (name, x, y) =>
  panel(name, x, y, 200, 30, {
    slider: { handleRect: 'Handle', maxValue: 200 },
    children: [{ name: 'Handle', sizeDelta: [10, 0], image: {} }],
  });

/** Named List, with buttons from Row0 to Row9 that are 50 pixels tall, and room below them. */
export function list(x, y, width, height, settings) {
  const rows = [...Array(10).keys()].map((row) =>
    panel(`Row${row}`, 0, row * 50, width, 50, { button: {} }),
  );
  return panel('List', x, y, width, height, {
    rectMask2D: {},
    scrollRect: { content: 'Content', horizontal: false, inertia: false, ...settings },
    children: [panel('Content', 0, 0, width, 5000, { children: rows })],
  });
}

function controlsOf(page, session) {
  const run = (script, argument) => page.evaluate(script, argument);
  /** Each finger is [x, y, id]. A touchEnd lists those that lift, or none for all. */
  const touch = async (type, ...fingers) => {
    const touchPoints = fingers.map(([x, y, id = 0]) => ({ x, y, id }));
    if (isChromium) await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    else await page.touch(type, touchPoints);
    await run(() => stage.frames(1));
  };
  const slide = async ([x, y], [toX, toY]) => {
    await touch('touchStart', [x, y]);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await touch('touchMove', [x + (toX - x) * part, y + (toY - y) * part]);
    }
  };
  const drag = async (from, to) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  };
  return {
    page,
    session,
    run,
    touch,
    slide,
    mouse: page.mouse,
    keyboard: page.keyboard,
    until: (condition) => run(`stage.until(${condition})`),
    takeLog: () => run(() => stage.log.splice(0)),
    selected: () => run(() => ui.selected?.name ?? null),
    scrolled: () => run(() => Math.round(stage.find('Content').anchoredPosition[1]) + 0),
    async tap(x, y) {
      await touch('touchStart', [x, y]);
      await touch('touchEnd');
    },
    async swipe(from, to) {
      await slide(from, to);
      await touch('touchEnd');
    },
    drag,
    // Where there are no fingers, the mouse makes the same moves.
    ...(!hasTouch && { tap: (x, y) => page.mouse.click(x, y), swipe: drag }),
  };
}

/** Shows `children` as `stage.mount` does, and gives `use` the means to work them. */
export const withStage = (children, { deviceScaleFactor, isIsolated, ...settings }, use) =>
  withKit(
    async (page, problems) => {
      await page.evaluate(
        async ([children, settings]) => {
          window.stage = await import('/tests/support/input-stage.js');
          await stage.mount(children, settings);
        },
        [children, settings],
      );
      const session = isChromium ? await page.context().newCDPSession(page) : undefined;
      return use({ ...controlsOf(page, session), problems });
    },
    { hasTouch: true, deviceScaleFactor, isIsolated },
  );
