// The shortcuts that only a large scene or a long text takes must leave the pixels as they would be.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';

test('nodes that come, go and move among thousands upload little, and paint in order', async () => {
  const { wrong, uploads } = await inPage(async (kit) => {
    const tile = (index) =>
      kit.box((index * 37) % 90, (index * 53) % 91, 10, 10, {
        image: { color: `hsl(${index * 47} 90% 50%)` },
      });
    const { ui, root, canvas, draw } = await kit.show(
      Array.from({ length: 3000 }, (_, index) => tile(index)),
    );
    const check = await kit.show([]);
    const tiles = [...root.children];
    const edits = [
      (at) => tiles.push(root.add({ ...tile(at), sizeDelta: [50, 50] }, 2990 - (at % 60))),
      (at) => root.add({ text: { text: `${at}`, fontSize: 30 } }, at),
      (at) => Object.assign(tiles[at], { siblingIndex: 2995 }),
      (at) => Object.assign(tiles[2999 - (at % 50)], { active: at % 2 === 0 }),
      () => tiles.pop().destroy(),
    ];
    const uploads = [];
    let wrong = 0;
    for (let frame = 0; frame < 60; frame++) {
      edits[frame % 5]((frame * 7919) % 2900);
      ui.frame();
      uploads.push(ui.stats.uploadBytes);
      if (frame === 33) {
        const loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const next = (type) =>
          new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
        await Promise.all([next('webglcontextlost'), loss.loseContext()]);
        await Promise.all([next('webglcontextrestored'), loss.restoreContext()]);
      }
      if (frame % 12 !== 11) continue;
      check.ui.roots[0].destroy();
      check.ui.frame();
      await check.ui.load(root.toJSON());
      wrong += kit.countDifferences(draw(), check.draw());
    }
    return { wrong, uploads: uploads.sort((a, b) => a - b) };
  });
  assert.equal(wrong, 0);
  // The whole list's indices are 72,000 bytes.
  assert.ok(uploads[50] < 10_000, `${uploads}`);
});

test('a long log meshes only the lines near its view, however it is scrolled or added to', async () => {
  const { wrong, quads } = await inPage(async (kit) => {
    const line = (index) => `<b>${index}</b> says <color=red>something</color> that wraps\n`;
    const log = {
      pivot: [0.5, 0],
      text: {
        text: Array.from({ length: 150 }, (_, index) => line(index)).join(''),
        supportRichText: true,
      },
      contentSizeFitter: { verticalFit: 'preferredSize' },
      effects: [{ shadow: { effectDistance: [1, -70] } }],
    };
    const scene = [
      { sizeDelta: [100, 80], rectMask2D: {}, children: [{ name: 'Content', children: [log] }] },
    ];
    const both = [
      await kit.show(scene),
      await kit.show(scene, { options: { referenceMode: true } }),
    ];
    let [wrong, quads] = [0, 0];
    for (let frame = 0; frame < 40; frame++) {
      for (const { root } of both) {
        const content = root.children[0].children[0];
        // The text alone, then the subtree that it is in, which glides.
        (frame < 20 ? content.children[0] : content).setAnchoredPosition(
          0,
          -frame * (frame % 10 ? 23 : 90),
        );
        if (frame % 7 === 0) content.children[0].text.text += line(frame);
      }
      wrong += kit.countDifferences(both[0].draw(), both[1].draw(), 2);
      quads = Math.max(quads, both[0].ui.stats.quads / both[1].ui.stats.quads);
    }
    return { wrong, quads };
  });
  assert.equal(wrong, 0);
  assert.ok(quads > 0 && quads < 0.2, `${quads}`);
});
