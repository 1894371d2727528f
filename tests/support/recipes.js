// Runs a recipe of docs/recipes.md on the tutorial's page, and works it as a player would.
import { withKit } from './browser.js';
import { runSample, samplesIn } from './samples.js';

export const [opening, ...recipes] = samplesIn('docs/recipes.md', 'js');

const [{ code: html }] = samplesIn('docs/tutorial.md', 'html');

/** A direct eval sees the module's own variables. Frames run only when a test says so. */
const ending = `
window.inRecipe = (code) => eval(code);
const find = (name) => root.find('**/' + name);
await ui.whenLoaded();
ui.paused = true;
`;

function playerOf(page, session) {
  const run = (script, argument) =>
    page.evaluate((code) => inRecipe(code), `(${script})(${JSON.stringify(argument)})`);
  const advance = (seconds = 0.05) =>
    run(async (seconds) => {
      for (let step = 0; step < Math.round(seconds / 0.05); step++) {
        ui.frame(0.05);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, seconds);
  /** Where the centre of a node is in the page, given its path or a function that finds it. */
  async function centerOf(node, argument) {
    const finder = typeof node === 'string' ? `() => find('${node}')` : node;
    const { x, y, width, height } = await run(`(at) => (${finder})(at).screenRect`, argument);
    const [ratio, top] = await run(() => [devicePixelRatio, innerHeight]);
    return [(x + width / 2) / ratio, top - (y + height / 2) / ratio];
  }
  const andAdvance =
    (action) =>
    async (...args) => {
      await action(...args);
      await advance();
    };
  return {
    page,
    session,
    run,
    advance,
    centerOf,
    click: andAdvance(async (node) => page.mouse.click(...(await centerOf(node)))),
    press: andAdvance((key) => page.keyboard.press(key)),
    drag: andAdvance(async (from, to) => {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    }),
    /** Each finger is [x, y, id]. A touchEnd lists those that lift, or none for all. */
    touch: andAdvance(async (type, ...fingers) => {
      const touchPoints = fingers.map(([x, y, id = 0]) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await run(() => kit.animationFrames(1));
    }),
    /** The premultiplied colour at a point of the page. */
    colorAt: (point) =>
      run(([x, y]) => {
        const pixels = kit.readPixels(document.querySelector('canvas'));
        return pixels.at(x * devicePixelRatio, (innerHeight - y) * devicePixelRatio);
      }, point),
  };
}

/** `use` is given the player's actions, what the recipe has logged, and `restart`. */
export const withRecipe = (heading, use, options) =>
  withKit(
    async (page) => {
      const logged = [];
      page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
      const player = playerOf(page, await page.context().newCDPSession(page));
      const { code } = recipes.find((recipe) => recipe.heading === heading);
      async function start() {
        await page.evaluate(
          (html) =>
            document.body.replaceWith(new DOMParser().parseFromString(html, 'text/html').body),
          html,
        );
        await runSample(page, opening.code + code + ending);
        await player.advance();
      }
      await start();
      const restart = () => player.run(() => ui.destroy()).then(start);
      await use({ ...player, logged, restart });
    },
    { hasTouch: true, ...options },
  );
