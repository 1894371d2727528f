// Runs the samples in the README and docs/. One that does not call createUI itself is given `ui`,
// and as `root` the scene of docs/scenes.md.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildWithCMake } from '../../tools/cmake.ts';
import { writeFiles } from '../../tools/generate/write.ts';
import { inProject, projectRoot } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { withKit, withPage } from '../support/browser.js';

const samplesIn = (page, language) =>
  [...readFileSync(inProject(page), 'utf8').matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

const pages = readdirSync(inProject('docs')).filter((file) => file.endsWith('.md'));

const prelude = `import { createUI } from 'tenter';
const ui = await createUI({ canvas: document.querySelector('canvas') });
const root = await ui.load(${samplesIn('docs/scenes.md', 'json')[0]});
`;

for (const file of ['README.md', ...pages.map((page) => `docs/${page}`)]) {
  for (const [index, sample] of samplesIn(file, 'js').entries()) {
    test(`sample ${index + 1} of ${file} runs`, () =>
      withKit(async (page, problems) => {
        page.on('console', (message) => message.type() === 'assert' && problems.push(sample));
        await page.evaluate(
          async (code) => {
            document.head.innerHTML += '<base href="/demo/">';
            kit.addCanvas(640, 360);
            const linked = code.replaceAll(/'tenter(?:\/(\w+))?'/g, (_, entry) =>
              JSON.stringify(`${location.origin}/dist/${entry ?? 'index'}.js`),
            );
            await import(URL.createObjectURL(new Blob([linked], { type: 'text/javascript' })));
            await kit.animationFrames(3);
          },
          sample.includes('createUI') ? sample : prelude + sample,
        );
      }));
  }
}

test('the C sample builds with its CMake sample, and draws', async () => {
  const source = inProject('build/c-sample');
  const folder = join(source, 'out');
  writeFiles(source, {
    'CMakeLists.txt': samplesIn('docs/c.md', 'cmake')[0],
    'main.c': samplesIn('docs/c.md', 'c')[0],
    'index.html':
      '<link rel="icon" href="data:,"><canvas></canvas><script src="out/game.js"></script>',
  });
  buildWithCMake({ source, folder, settings: [`-DTENTER_DIR=${projectRoot}`] });
  const server = await serve({ '/': source });
  const pixels = await withPage(server.origin, async (page) => {
    await page.waitForFunction('window.Module?.ctx');
    return page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const gl = document.querySelector('canvas').getContext('webgl2');
      return [75, 100].map((y) => {
        const pixel = new Uint8Array(4);
        gl.readPixels(150, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        return pixel.join();
      });
    });
  }).finally(server.close);
  assert.deepEqual(pixels, ['255,0,0,255', '0,0,0,0']);
});
