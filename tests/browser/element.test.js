import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withKit } from '../support/browser.js';

/** `mount` appends markup and gives its first <tenter-ui>. `colorOf` reads that one's centre. */
function addHelpers() {
  window.sceneOf = (color, more) => ({
    version: 1,
    root: { name: 'Canvas', children: [{ name: 'Box', image: { color }, ...more }] },
  });
  window.srcOf = (...look) => URL.createObjectURL(new Blob([JSON.stringify(sceneOf(...look))]));
  window.mount = (html) => {
    const holder = document.body.appendChild(document.createElement('div'));
    holder.innerHTML = html;
    return holder.querySelector('tenter-ui');
  };
  window.canvasOf = (element) => element.shadowRoot.querySelector('canvas');
  window.colorOf = async (element) => {
    await element.ready;
    await kit.animationFrames(4);
    const pixels = kit.readPixels(canvasOf(element));
    return pixels.at(pixels.width / 2, pixels.height / 2).join();
  };
}

const withElement = (use, options) =>
  withKit(async (page, problems) => {
    await page.evaluate(addHelpers);
    await page.evaluate("import('/dist/element.js').then(() => {})");
    return use(page, problems);
  }, options);

const run = (script, options) => withElement((page) => page.evaluate(script), options);
const [red, blue] = ['255,0,0,255', '0,0,255,255'];

test('it takes its size from CSS in every way that a block does', async () => {
  const sizes = await run(
    async () => {
      const elements = [
        '<tenter-ui></tenter-ui>',
        '<tenter-ui style="display: block; width: 200px; height: 90px; padding: 7px"></tenter-ui>',
        '<tenter-ui style="width: 400px; aspect-ratio: 2"></tenter-ui>',
        '<tenter-ui style="width: 50%; min-height: 220px"></tenter-ui>',
        '<div style="display: flex; height: 60px"><i style="width: 100px"></i><tenter-ui style="flex: 1"></tenter-ui></div>',
      ].map(mount);
      await Promise.all(elements.map((element) => element.ready));
      await kit.animationFrames(3);
      return elements.map(({ root }) => root.canvas.renderingDisplaySize.join());
    },
    { deviceScaleFactor: 2 },
  );
  assert.deepEqual(sizes, ['1600,300', '400,180', '800,400', '800,440', '1400,120']);
});

test('a move keeps its UI, removal destroys it, and it starts again when put back', async () => {
  const result = await run(async () => {
    const element = mount(`<tenter-ui src="${srcOf('red')}"></tenter-ui>`);
    const colors = [await colorOf(element)];
    const { ui } = element;
    document.body.prepend(element);
    await kit.animationFrames(1);
    const isKept = element.ui === ui && !ui.destroyed;
    element.remove();
    await kit.animationFrames(1);
    const isGone = ui.destroyed && !element.ui && !element.root && !canvasOf(element);
    for (let count = 0; count < 30; count++) {
      document.body.append(element);
      await (count % 2 ? element.ready : null);
      element.remove();
      await new Promise(setTimeout);
    }
    document.body.append(element);
    return { isKept, isGone, colors: [...colors, await colorOf(element)] };
  });
  assert.deepEqual(result, { isKept: true, isGone: true, colors: [red, red] });
});

test('the latest src wins, and one that fails leaves the scene that was showing', async () => {
  const result = await run(async () => {
    const element = mount(`<tenter-ui src="${srcOf('green')}"></tenter-ui>`);
    const early = element.ready;
    element.src = srcOf('red');
    const first = await colorOf(element);
    const isSameRoot = (await early) === element.root;
    let message;
    element.addEventListener('error', (event) => {
      event.preventDefault();
      message = event.message;
    });
    element.src = srcOf('rouge');
    await element.ready.catch(() => {});
    const kept = [element.getAttribute('state'), element.root.find('Box').image.color.join()];
    element.scene = sceneOf('blue');
    return [first, isSameRoot, message, kept, await colorOf(element), element.ui.roots.length];
  });
  assert.match(result.splice(2, 1)[0], /Canvas\/Box: image\.color is "rouge"/);
  assert.deepEqual(result, [red, true, ['ready', '1,0,0,1'], blue, 1]);
});

test('controls send bubbling DOM events, even those added later', () =>
  withElement(async (page) => {
    await page.evaluate(async () => {
      window.heard = [];
      const element = mount(`<tenter-ui src="${srcOf('red', { button: {} })}"></tenter-ui>`);
      element.addEventListener('load', () => heard.push('load'));
      for (const type of ['tenter-click', 'tenter-valuechanged']) {
        document.addEventListener(type, ({ detail }) =>
          heard.push(`${detail.node.name} ${detail.value}`),
        );
      }
      const root = await element.ready;
      root.add({ name: 'Sound', anchoredPosition: [200, 0], image: {}, toggle: {} });
      await kit.animationFrames(3);
    });
    await page.mouse.click(400, 75);
    await page.mouse.click(600, 75);
    assert.deepEqual(await page.evaluate('heard'), ['load', 'Box undefined', 'Sound true']);
  }));

test('it runs no frame while out of sight', async () => {
  const counts = await run(async () => {
    const element = mount('<tenter-ui></tenter-ui><div style="height: 3000px"></div>');
    await element.ready;
    let frames = 0;
    element.ui.on('willRender', () => frames++);
    const countAt = async (y) => {
      scrollTo(0, y);
      await kit.animationFrames(4);
      frames = 0;
      await kit.animationFrames(5);
      return frames;
    };
    return [await countAt(0), await countAt(2000), await countAt(0)];
  });
  assert.deepEqual(counts, [5, 0, 5]);
});

test('more of them share a page than the browser has contexts', async () => {
  const colors = await run(async () => {
    const elements = Array.from({ length: 20 }, (_, index) =>
      mount(
        `<tenter-ui style="height: 400px" src="${srcOf(index % 2 ? 'blue' : 'red')}"></tenter-ui>`,
      ),
    );
    await Promise.all(elements.map((element) => element.ready));
    const seen = [];
    for (const index of [0, 19, 4, 1]) {
      elements[index].scrollIntoView();
      await kit.animationFrames(3);
      while (canvasOf(elements[index]).getContext('webgl2').isContextLost())
        await kit.animationFrames(1);
      seen.push(await colorOf(elements[index]));
    }
    return seen;
  });
  assert.deepEqual(colors, [red, blue, red, blue]);
});

test('its children show only when WebGL2 is missing', () =>
  withElement(async (page) => {
    const markup = '<tenter-ui><a href="#play">Play</a></tenter-ui>';
    await page.evaluate((html) => mount(html).ready.then(() => {}), markup);
    const code = await page.evaluate((html) => {
      HTMLCanvasElement.prototype.getContext = () => null;
      return mount(html).ready.catch((error) => error.code);
    }, markup);
    const shown = await Promise.all(
      (await page.locator('a').all()).map((link) => link.isVisible()),
    );
    assert.deepEqual([code, shown], ['noWebGL2', [false, true]]);
  }));

test('a field inside it can be typed in, and the keys reach its controls', () =>
  withElement(async (page) => {
    await page.evaluate(async () => {
      const element = mount('<tenter-ui></tenter-ui>');
      const root = await element.ready;
      const children = [{ name: 'Text', text: {} }];
      root.add({ image: {}, inputField: { textComponent: 'Text' }, children });
      root.add({ name: 'Send', anchoredPosition: [200, 0], image: {}, button: {} });
      window.heard = [];
      element.addEventListener('tenter-endedit', ({ detail }) => heard.push(detail.value));
      element.addEventListener('tenter-click', ({ detail }) => heard.push(detail.node.name));
      await kit.animationFrames(4);
    });
    await page.mouse.click(400, 75);
    await page.keyboard.type('Ada');
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate('heard'), ['Ada', 'Send']);
  }));
