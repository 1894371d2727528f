import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { projectRoot } from '../../tools/paths.ts';
import { withKit } from '../support/browser.js';
import { reactSamples } from '../support/react-samples.js';

const harness = `
import { Component, createContext, StrictMode, useContext } from 'react';
import { createRoot } from 'react-dom/client';
import { Node } from 'tenter/react';

const Color = createContext('black');
function Tile() {
  const color = useContext(Color);
  if (!color) throw new Error('No colour');
  return <Node name="Tile" image={{ color }} />;
}
class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = (error) => ({ error });
  render = () => this.state.error?.message ?? this.props.children;
}
const page = createRoot(document.body.appendChild(document.createElement('main')), { onCaughtError() {} });
const keep = (ui) => void (window.ui = ui ?? window.ui);
window.showSample = () => page.render(<App />);
window.show = (color, scaleFactor = 1) =>
  page.render(
    <StrictMode><Boundary><Color value={color}>
      <Canvas ref={keep} root={{ canvasScaler: { scaleFactor } }} style={{ width: 300, height: 300 }}><Tile /></Canvas>
    </Color></Boundary></StrictMode>,
  );
`;

const { outputFiles } = await build({
  stdin: { contents: reactSamples[0] + harness, loader: 'jsx', resolveDir: projectRoot },
  jsx: 'automatic',
  bundle: true,
  format: 'esm',
  write: false,
  define: { 'import.meta.url': 'window.bundleUrl' },
});

const withApp = (use) =>
  withKit(async (page) => {
    await page.evaluate("window.bundleUrl = location.origin + '/dist/'");
    await page.addScriptTag({ type: 'module', content: outputFiles[0].text });
    await page.waitForFunction('window.show');
    await use(page);
  });

test("the manual's first sample answers a key", () =>
  withApp(async (page) => {
    await page.evaluate('showSample()');
    await page.getByRole('button', { name: 'Dig' }).press('Enter');
    await page.getByText('1 gold').waitFor({ state: 'attached' });
  }));

test("a Canvas follows the page's context and its own props, and gives its errors to the page", () =>
  withApp(async (page) => {
    await page.evaluate("show('red')");
    await page.waitForFunction("window.ui?.roots[0]?.find('Tile')");
    await page.evaluate("window.tile = ui.roots[0].find('Tile'); show('lime', 2)");
    await page.waitForFunction('tile.screenRect.width === 200');
    const pixel = await page.evaluate(() => {
      tile.rotation = 1; // so that the frame draws
      ui.frame();
      const gl = document.querySelector('main canvas').getContext('webgl2');
      const read = new Uint8Array(4);
      gl.readPixels(150, 150, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, read);
      return [...read];
    });
    assert.deepEqual(pixel, [0, 255, 0, 255]);
    await page.evaluate('show(null)');
    await page.getByText('No colour').waitFor();
    await page.waitForFunction('ui.destroyed');
  }));

test('an update that says the same makes no GL call', async () => {
  const calls = await withKit((page) =>
    page.evaluate(async () => {
      const { button, inputField, list, panel, slider } = await import('/dist/widgets.js');
      const view = (text) =>
        panel({
          children: [
            button({ text, onClick() {} }),
            slider({ text, value: 0.5 }),
            inputField({}),
            list({ count: 99, text: String }),
          ],
        });
      const { ui, root } = await kit.show([view('a')], { width: 400, height: 500 });
      let count = 0;
      const { prototype } = WebGL2RenderingContext;
      for (const name of [
        'clear',
        'drawElements',
        'drawArrays',
        'texSubImage2D',
        'bufferSubData',
      ]) {
        const real = prototype[name];
        prototype[name] = function (...args) {
          count++;
          return real.apply(this, args);
        };
      }
      for (let frame = 0; frame < 10; frame++) ui.frame(0.1);
      return ['a', 'b'].map((text) => {
        count = 0;
        root.children[0].update(view(text));
        ui.frame();
        return count > 0;
      });
    }),
  );
  assert.deepEqual(calls, [false, true]);
});
