import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inProject } from '../../tools/paths.ts';
import { withPage } from '../support/browser.js';

const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script src="tenter.standalone.js"></script>
<tenter-ui><script type="application/json">
  { "version": 1, "root": { "children": [{ "text": { "text": "Hi", "fontSize": 60, "color": "red" } }] } }
</script></tenter-ui>
<canvas></canvas>`;

async function draw() {
  const countRed = (canvas) => {
    const { width, height } = canvas;
    const gl = canvas.getContext('webgl2');
    const data = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    return data.filter((value, at) => at % 4 === 0 && value === 255 && !data[at + 1]).length;
  };
  const element = document.querySelector('tenter-ui');
  await element.ready;
  element.ui.frame();
  const canvas = document.querySelector('canvas');
  const ui = await Tenter.createUI({ canvas });
  const root = await ui.load({ version: 1, root: { children: [{ image: { color: 'red' } }] } });
  ui.frame();
  const counts = [element.shadowRoot.querySelector('canvas'), canvas].map(countRed);
  return [...counts, !!root.add(Tenter.widgets.button({ text: 'Play' })).button];
}

test('the single file draws from file://, and asks for nothing else', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tenter-'));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(inProject('dist/tenter.standalone.js'), join(folder, 'tenter.standalone.js'));
  writeFileSync(join(folder, 'index.html'), html);
  await withPage('about:blank', async (page) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url().split('/').pop()));
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    const [letters, square, hasButton] = await page.evaluate(draw);
    assert.ok(letters > 300, `${letters} pixels of text`);
    assert.deepEqual([square, hasButton], [100 * 100, true]);
    assert.deepEqual(requests, ['index.html', 'tenter.standalone.js']);
  });
});
