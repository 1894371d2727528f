import assert from 'node:assert/strict';
import { inPage, isChromium, isSmallBuild } from '../support/browser.js';
import { test } from '../support/either-browser.js';

const seeds = Number(process.env.TENTER_SEEDS ?? 25);
// The two atlases are packed differently, which can move a filtered texel by a step. Mesa, which the
// other browsers draw with, rounds more in a blur.
const tolerance = isChromium ? 2 : 3;

test('after random edits, the pixels are those of a fresh load painted one graphic at a time', async () => {
  const { failures, painted } = await inPage(
    async (kit, { seeds, tolerance, isSmallBuild }) => {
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
        const { scene, edit, pick } = randomScenes(seed, isSmallBuild);
        const root = await edited.ui.load({ version: 1, sprites, root: scene() });
        for (let step = 0; step < 10; step++) {
          for (let frames = 0; frames < 3; frames++) {
            for (let edits = pick(1, 1, 4); edits > 0; edits--) edit(root);
            edited.ui.frame();
          }
          const copy = await reference.ui.load(root.toJSON());
          const pixels = edited.draw();
          const wrong = kit.countDifferences(pixels, reference.draw(), tolerance);
          if (wrong) failures.push(`seed ${seed}, step ${step}: ${wrong} pixels`);
          painted += pixels.count((_r, _g, _b, alpha) => alpha) / (256 * 200) / (seeds * 10);
          copy.destroy();
        }
        root.destroy();
      }
      return { failures, painted };
    },
    { seeds, tolerance, isSmallBuild },
  );
  assert.deepEqual(failures, []);
  assert.ok(painted > 0.2, `the scenes cover only ${painted} of the canvas`);
});

test('labels and bars that change frame after frame leave the pixels of a fresh load', async () => {
  const { failures, partial } = await inPage(async (kit, seeds) => {
    const { randomScenes } = await import('/tests/support/random-scenes.js');
    const size = { width: 256, height: 200 };
    const edited = await kit.show([], size);
    const reference = await kit.show([], { ...size, options: { referenceMode: true } });
    const draws = kit.recordArguments(edited.canvas, 'drawElements');
    const failures = [];
    let partial = 0;
    for (let seed = 0; seed < seeds / 3; seed++) {
      const { pick } = randomScenes(seed);
      const cell = (_, at) =>
        kit.box((at % 10) * 25, Math.floor(at / 10) * 20, 24, 19, {
          image: { color: '#0088' },
          ...pick({}, {}, {}, { rectMask2D: {} }, { mask: {} }),
          children: [
            {
              sizeDelta: [30, 6],
              image: { color: '#f008', type: 'filled', fillMethod: 'horizontal' },
              canvasRenderer: { blend: pick('normal', 'normal', 'normal', 'multiply') },
            },
            { sizeDelta: [40, 19], text: { text: '10', fontSize: 12, alignment: 'middleRight' } },
          ],
        });
      const children = Array.from({ length: 100 }, cell);
      const root = await edited.ui.load({ version: 1, root: { children } });
      const busy = [1, 2, 3].map(() => pick(...root.children));
      const meshEdits = [
        ([bar]) => bar.set({ image: { fillAmount: pick(0, 0.1, 0.5, 0.9, 1) } }),
        ([bar]) => bar.set({ image: { color: pick('#f008', 'lime') } }),
        ([, label]) => label.set({ text: { text: pick('', '1', '11', 'WW', '8888') } }),
      ];
      const otherEdits = [
        ([bar]) => bar.set({ active: !bar.active }),
        ([bar]) => bar.setAnchoredPosition(pick(0, 20, 400), pick(0, 15)),
        ([, label]) => Object.assign(label, { siblingIndex: 1 }),
        () => edited.ui.stats,
      ];
      for (let step = 0; step < 12; step++) {
        for (let frames = 0; frames < 8; frames++) {
          for (const each of busy.slice(pick(0, 1, 2))) pick(...meshEdits)(each.children);
          if (pick(1, 2, 3, 4, 5, 6) === 1) pick(...otherEdits)(pick(...busy).children);
          edited.ui.frame();
          partial += draws.splice(0).every(([, indices]) => indices < 6 * 100);
        }
        const copy = await reference.ui.load(root.toJSON());
        const wrong = kit.countDifferences(edited.draw(), reference.draw(), 2);
        if (wrong) failures.push(`seed ${seed}, step ${step}: ${wrong} pixels`);
        copy.destroy();
      }
      root.destroy();
    }
    return { failures, partial: partial / (seeds * 32) };
  }, seeds);
  assert.deepEqual(failures, []);
  assert.ok(partial > 0.8, `only ${partial} of the frames painted a part of the canvas`);
});
