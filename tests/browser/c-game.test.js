// Builds examples/c-game outside the checkout. The samples of docs/c.md and three more programs
// join the same project, so that the library is compiled once.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { buildWithCMake } from '../../tools/cmake.ts';
import { writeFiles } from '../../tools/generate/write.ts';
import { inProject, projectRoot } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { compareWithJavaScript } from '../c/pictures.js';
import { withPage } from '../support/browser.js';
import { assertColors, blue, clear, lime, red, white } from '../support/colors.js';

const source = mkdtempSync(join(tmpdir(), 'tenter c game '));
after(() => rmSync(source, { recursive: true }));
const read = (path) => readFileSync(inProject(path), 'utf8');
const pageFor = (name) => read('examples/c-game/index.html').replace('game.js', `${name}.js`);
const sample = (language, word) =>
  read('docs/c.md')
    .match(new RegExp(`(?<=^\`\`\`${language}\\n)[^]*?(?=^\`\`\`)`, 'gm'))
    .find((code) => code.includes(word));

cpSync(inProject('examples/c-game'), source, {
  recursive: true,
  filter: (path) => !path.endsWith('build'),
});
writeFiles(source, {
  'sample.c': sample('c', 'tn_create_texture'),
  'sample.html': pageFor('sample').replace(/ style="width.*?"/, ''),
  'menu.c': sample('c', 'tn_load_scene'),
  'menu.json': sample('json', 'version'),
  'menu.html': sample('html', 'canvas').replace('game.js', 'menu.js'),
  // It sets its own state again in each frame, and has nothing restored.
  'careless.c': read('examples/c-game/main.c')
    .replace('shared(game.ui, true)', 'shared(game.ui, false)')
    .replace('    scenery_draw();', 'glDepthMask(1); scenery_start(); scenery_draw();')
    .replace('#include <stdio.h>', '#include <stdio.h>\n#include <GLES3/gl3.h>'),
  'careless.html': pageFor('careless'),
  'targets.c': read('tests/browser/c-game-targets.c'),
  'targets.html': pageFor('targets').replace('<canvas', '<canvas width="400" height="400"'),
});
const targets = {
  sample: 'tenter',
  targets: 'tenter',
  careless: 'tenter_browser',
  menu: 'tenter_browser',
};
appendFileSync(
  join(source, 'CMakeLists.txt'),
  [
    ...Object.entries(targets).flatMap(([name, library]) => [
      `add_executable(${name} ${name}.c scenery.c)`,
      `target_link_libraries(${name} PRIVATE ${library})`,
    ]),
    `include("\${TENTER_DIR}/tests/c/driven.cmake")`,
    'target_link_options(driven PRIVATE -O3)', // which renames the imports and exports
  ].join('\n'),
);
buildWithCMake({
  source,
  folder: join(source, 'build'),
  settings: [`-DTENTER_DIR=${projectRoot}`],
});
const server = await serve({ '/': source });
after(server.close);

/** Reads in an animation frame, after the program's own callback has drawn. */
async function pixelsAt(page, points) {
  await page.waitForFunction('window.Module?.ctx');
  return page.evaluate(async (points) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const gl = document.querySelector('canvas').getContext('webgl2');
    return points.map(([x, y]) => {
      const pixel = new Uint8Array(4);
      gl.readPixels(x, y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel];
    });
  }, points);
}

for (const name of ['index', 'careless']) {
  test(`${name}.html draws its HUD and world canvas among its own scenery, and takes a click`, () =>
    withPage(`${server.origin}/${name}.html`, async (page) => {
      const [sky, pillar, bar, barEnd, button] = [
        [20, 200],
        [200, 200],
        [120, 200],
        [280, 200],
        [200, 35],
      ];
      await page.getByRole('button', { name: 'Attack' }).waitFor({ state: 'attached' });
      assertColors(await pixelsAt(page, [sky, pillar, bar, barEnd, button]), [
        blue,
        lime,
        red,
        red,
        white,
      ]);
      await page.mouse.click(200, 350);
      assertColors(await pixelsAt(page, [bar, barEnd]), [red, [0, 0, 0, 255]]);
      assert.equal(await page.evaluate('Module.ctx.getError()'), 0);
    }));
}

test('the example takes typing in any script, and hides its chat by a saved call', () =>
  withPage(`${server.origin}/index.html`, async (page) => {
    const words = 'שלום <b>世界 👋🏽';
    await page.getByRole('textbox').waitFor({ state: 'attached' });
    await page.mouse.click(200, 134);
    await page.keyboard.insertText(words);
    await page.keyboard.press('Enter');
    await page.getByText(words, { exact: true }).first().waitFor({ state: 'attached' });
    await page.waitForFunction(() => !document.querySelector('input')?.value);
    assertColors(await pixelsAt(page, [[16, 300]]), [[16, 24, 40, 255]]);
    await page.mouse.click(310, 350);
    assertColors(await pixelsAt(page, [[16, 300]]), [blue]);
  }));

test('the first sample of docs/c.md shows its scene file, and is called by it', () =>
  withPage(`${server.origin}/menu.html`, async (page) => {
    await page.getByRole('button').waitFor({ state: 'attached' });
    const printed = page.waitForEvent('console', (message) => message.text() === 'Level 3');
    await page.mouse.click(408, 233);
    await printed;
  }));

compareWithJavaScript(join(source, 'build'));

test('the sample of docs/c.md with no scene file draws in a context of its own', () =>
  withPage(`${server.origin}/sample.html`, async (page) => {
    assertColors(
      await pixelsAt(page, [
        [150, 75],
        [150, 100],
      ]),
      [red, clear],
    );
  }));

test('a C program shows its own textures, draws into them, and carries a canvas', () =>
  withPage(`${server.origin}/targets.html`, async (page) => {
    const expected = [
      // The texture that one UI draws into, as the other shows it.
      [[50, 375], white],
      [[50, 325], lime],
      // A framebuffer, likewise.
      [[150, 375], white],
      [[150, 325], lime],
      // The program's own pixels: bottom row first, then top row first, then not premultiplied.
      [[250, 305], red],
      [[350, 395], red],
      [
        [250, 395],
        [0, 128, 127, 255],
      ],
      [
        [350, 305],
        [0, 255, 127, 255],
      ],
      // The world canvas is at the matrix's place and of its size, and has left the middle.
      [[300, 100], white],
      [[335, 115], white],
      [[345, 100], blue],
      [[300, 125], blue],
      [[200, 200], blue],
    ];
    const points = expected.map(([point]) => point);
    assertColors(
      await pixelsAt(page, points),
      expected.map(([, color]) => color),
    );
    assert.equal(await page.evaluate('Module.ctx.getError()'), 0);
  }));
