import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';

const seeds = Number(process.env.TENTER_SEEDS ?? 12);

test('after random edits, the pixels are those of a fresh load painted one graphic at a time', async () => {
  const { failures, painted } = await inPage(async (kit, seeds) => {
    const { randomScenes } = await import('/tests/support/random-scenes.js');
    const sprites = {
      a: { src: '/corpus/uv64.png', rect: [8, 8, 24, 24], border: [6, 6, 6, 6] },
      b: kit.solid('#f808'),
      big: { src: '/corpus/uv64.png', wrapMode: 'repeat' },
      disc: kit.disc(),
    };
    const size = { width: 256, height: 200 };
    const edited = await kit.show([], size);
    const reference = await kit.show([], { ...size, options: { referenceMode: true } });
    const failures = [];
    let painted = 0;
    for (let seed = 0; seed < seeds; seed++) {
      const { scene, edit, pick } = randomScenes(seed);
      const root = await edited.ui.load({ version: 1, sprites, root: scene() });
      for (let step = 0; step < 10; step++) {
        for (let frames = 0; frames < 3; frames++) {
          for (let edits = pick(1, 1, 4); edits > 0; edits--) edit(root);
          edited.ui.frame();
        }
        const copy = await reference.ui.load(root.toJSON());
        const pixels = edited.draw();
        // The two atlases are packed differently, which can move a filtered texel by a step.
        const wrong = kit.countDifferences(pixels, reference.draw(), 2);
        if (wrong) failures.push(`seed ${seed}, step ${step}: ${wrong} pixels`);
        painted += pixels.count((_r, _g, _b, alpha) => alpha) / (256 * 200) / (seeds * 10);
        copy.destroy();
      }
      root.destroy();
    }
    return { failures, painted };
  }, seeds);
  assert.deepEqual(failures, []);
  assert.ok(painted > 0.2, `the scenes cover only ${painted} of the canvas`);
});
