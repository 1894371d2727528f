import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { png } from '../support/headless.js';
import { randomScenes } from '../support/random-scenes.js';

const seeds = Number(process.env.TENTER_SEEDS ?? 40);
const sprites = {
  a: { src: png(16, 16), border: [4, 4, 4, 4] },
  b: { src: png(30, 12) },
  big: { src: png(2, 2), filterMode: 'point' },
  disc: { src: png(8, 8) },
};

test('after random edits, every rectangle is exactly that of a fresh load', async () => {
  for (let seed = 0; seed < seeds; seed++) {
    const { scene, edit, subtree, pick, pair } = randomScenes(seed);
    const display = { width: 300, height: 240, safeAreaInsets: [9, 0, 4, 20] };
    const [ui, fresh] = [await createUI(display), await createUI(display)];
    const root = await ui.load({ version: 1, sprites, root: scene() });
    for (let step = 0; step < 25; step++) {
      for (let edits = pick(1, 1, 2, 6); edits > 0; edits--) edit(root);
      const size = step % 8 === 7 && pair(150, 400);
      for (const each of size ? [ui, fresh] : []) each.resize(...size);
      const copy = await fresh.load(root.toJSON());
      for (const each of [ui, fresh]) each.frame();
      const corners = (top) => subtree(top).map((node) => `${node.path} ${node.screenCorners}`);
      assert.deepEqual(corners(root), corners(copy), `seed ${seed}, step ${step}`);
      copy.destroy();
    }
  }
});
