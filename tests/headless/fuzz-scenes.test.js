import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { dataUrl } from '../support/fonts.js';
import { runFrames } from '../support/headless.js';
import { assertClear, forSeeds, fuzzer, slotsIn, sprites } from './fuzzing.js';

function randomScene({ pick, oneIn, anyJunk, description }) {
  const frames = { c: { frame: { x: 0, y: 0, w: 4, h: 4 }, sourceSize: { w: 4, h: 4 } } };
  const sheet = { frames, meta: { image: sprites.a.src, scale: '1' } };
  const scene = {
    version: 1,
    sprites: structuredClone(sprites),
    spriteSheets: { sheet: { prefix: 'x', frames: { c: { mipmaps: true } } } },
    fonts: { body: { family: 'serif', fallbacks: [{ family: 'monospace' }] } },
    templates: {
      Row: { image: {}, children: [{ name: 'A', text: { text: 'Row' } }] },
      Other: { template: 'Row', overrides: { A: { active: false } }, children: [description(0)] },
    },
    root: { children: [description(2), { template: 'Other' }] },
  };
  const { sheet: listed } = scene.spriteSheets;
  while (oneIn(2)) {
    const slots = slotsIn(pick(scene, sheet, { ...scene, root: {} }));
    const [owner, key] = pick(...slots);
    const [donor, other] = pick(...slots);
    owner[key] = pick(anyJunk(), anyJunk(), undefined, structuredClone(donor[other]));
  }
  listed.src ??= dataUrl(Buffer.from(JSON.stringify(sheet)));
  return scene;
}

test('any scene is refused clearly and leaves nothing, or runs, saves and loads again', async () => {
  const ui = await createUI({ width: 300, height: 200 });
  const reported = [];
  ui.on('error', (error) => reported.push(error));
  let [loaded, refused] = [0, 0];
  await forSeeds(200, async (seed) => {
    const file = dataUrl(Buffer.from(JSON.stringify(randomScene(fuzzer(seed)))));
    const root = await ui.load(file).catch(assertClear);
    if (root) {
      loaded++;
      runFrames(ui, 2);
      const saved = JSON.stringify(root);
      root.destroy();
      (await ui.load(JSON.parse(saved))).destroy();
    } else refused++;
    reported.splice(0).forEach(assertClear);
    ui.frame();
    assert.deepEqual([ui.stats.nodes, ui.world.libraries.assets.size], [0, 0]);
  });
  assert.ok(loaded > refused / 10 && refused > loaded / 10, `${loaded} loaded, ${refused} refused`);
});
