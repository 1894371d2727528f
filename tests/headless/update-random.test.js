import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, png, rectOf } from '../support/headless.js';
import { randomDescriptions, templates } from '../support/random-descriptions.js';

const sprites = Object.fromEntries(
  ['a', 'b', 'big', 'disc'].map((name, index) => [name, { src: png(8 + index * 8, 16) }]),
);
const seeds = 8 * Number(process.env.TENTER_FUZZ ?? 1);

const subtree = (node) => [node, ...node.children.flatMap(subtree)];
const stateOf = (node) => ({
  saved: node.toJSON(),
  rects: subtree(node)
    .filter((each) => each.activeInHierarchy)
    .map(rectOf),
});

test('random sequences of updates equal a fresh add, and a repeated one costs nothing', async () => {
  for (let seed = 0; seed < seeds; seed++) {
    const { first, next } = randomDescriptions(seed);
    const { ui, root } = await load([], { sprites, templates });
    const other = await load([], { sprites, templates });
    let description = first();
    const node = root.add(description);
    for (let step = 0; step < 10; step++) {
      description = next(description);
      node.update(description);
      ui.frame();
      const added = other.root.add(description);
      assert.deepEqual(stateOf(node), stateOf(added), `seed ${seed}, step ${step}`);
      added.destroy();

      const nodes = subtree(node);
      node.update(structuredClone(description));
      ui.frame();
      assert.deepEqual([ui.stats.layoutPasses, ui.stats.meshesBuilt], [0, 0], `seed ${seed}`);
      assert.ok(subtree(node).every((each, index) => each === nodes[index]));
    }
  }
});

test('a mistake at a random place leaves every node as it was', async () => {
  const mistakes = [
    { rotation: 'up' },
    { canvasGroup: { opacity: 1 } },
    { button: { targetGraphic: 'Nowhere' } },
    { children: [7] },
    { on: { tap() {} } },
    { effects: [{ glow: {} }] },
    { template: 'missing' },
  ];
  const parts = (each) => (each ? [each, ...each.children.flatMap(parts)] : []);
  for (let seed = 0; seed < seeds; seed++) {
    const { first, next, pick } = randomDescriptions(seed);
    const { ui, root } = await load([], { sprites, templates });
    const description = first();
    const node = root.add(description);
    const [before, nodes, count] = [stateOf(node), subtree(node), ui.stats.nodes];
    for (const mistake of mistakes) {
      const bad = structuredClone(next(description));
      Object.assign(pick(...parts(bad)), mistake);
      assert.throws(() => node.update(bad), { name: 'TenterError' });
      assert.deepEqual(stateOf(node), before, `seed ${seed}`);
      assert.ok(subtree(node).every((each, index) => each === nodes[index]));
      assert.equal(ui.stats.nodes, count);
    }
  }
});
