// Sprite sheets, rich text, and the editor's rewriting of a scene's text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rewrite } from '../../web/editor/file/rewrite.ts';
import { locate } from '../../web/editor/json/locate.ts';
import { dataUrl } from '../support/fonts.js';
import { load, times } from '../support/headless.js';
import { frames, jsonUrl, sheetPng } from '../support/sheets.js';
import { assertClear, forSeeds, fuzzer, slotsIn, sprites } from './fuzzing.js';

test('a damaged sheet of any form is refused clearly and leaves nothing, or is drawn', async () => {
  const { ui } = await load();
  ui.on('error', assertClear);
  const image = dataUrl(sheetPng);
  const borders = { left: 1, top: 1, right: 2, bottom: 2 };
  const hash = {
    'plain.png': { ...frames['plain.png'], borders },
    'turned.png': { ...frames['turned.png'], scale9Borders: { x: 5, y: 3, w: 4, h: 4 } },
  };
  const list = Object.entries(hash).map(([filename, frame]) => ({ filename, ...frame }));
  const related = jsonUrl({ frames: { other: frames['trimmed.png'] }, meta: { image } });
  const forms = [
    { frames: hash, meta: { image, scale: '0.5', related_multi_packs: [related] } },
    { frames: list, meta: { image } },
    { textures: [{ image, scale: 1, frames: list }] },
  ];
  let loaded = 0;
  await forSeeds(300, async (seed) => {
    const { pick, damaged } = fuzzer(seed);
    const settings = damaged({ pixelsPerUnit: 50, frames: { 'plain.png': { mipmaps: true } } });
    const sheet = { ...settings, src: jsonUrl(damaged(pick(...forms), 1) ?? null) };
    const type = pick('simple', 'sliced', 'tiled', 'filled');
    const children = Object.keys(hash).map((sprite) => ({ image: { sprite, type } }));
    const scene = { version: 1, spriteSheets: { sheet }, root: { children } };
    const root = await ui.load(scene).catch(assertClear);
    ui.frame();
    loaded += root ? 1 : 0;
    root?.destroy();
    ui.frame();
    assert.deepEqual([ui.stats.nodes, ui.world.libraries.assets.size], [1, 0]);
  });
  assert.ok(loaded > 30, `${loaded} loaded`);
});

const tags =
  'b i u s color alpha size font sub sup br sprite link uppercase lowercase smallcaps allcaps mark align indent voffset cspace line-height noparse constructor';
const tagValues = [
  ...['', '0', '-4', '+4', '150%', '1.5em', '1e9', '-99999999999%', '.', 'NaN', '#80', '#ff000040'],
  ...['gold', 'rgb(1 2', 'a', '"a"', '"', '__proto__', 'center', 'flush', '😀', '\0'],
];

test('a text that is edited through any markup measures as a new one does', async () => {
  const { ui, root } = await load([], { sprites });
  const reported = [];
  ui.on('error', (error) => reported.push(error));
  await forSeeds(150, (seed) => {
    const { pick, oneIn } = fuzzer(seed);
    const tag = () => pick(...tags.split(' '));
    const scrap = () =>
      pick(
        `<${tag()}>`,
        `</${tag()}>`,
        `<${tag()}${pick('=', '=', '=', ' name=')}${pick(...tagValues)}${oneIn(12) ? '' : '>'}`,
        pick('some words ', 'Straße ǆ', '\n', '<', 'مرحبا', '获得', '\ud800'),
      );
    const describe = (text) => ({ sizeDelta: [120, 80], text: { text, supportRichText: true } });
    const edited = root.add(describe(''));
    for (let round = 0; round < 6; round++) {
      const text = (oneIn(3) ? '' : edited.text.text) + times(6, scrap).join('');
      edited.text.text = text;
      const fresh = root.add(describe(text));
      ui.frame();
      const [ours, theirs] = [edited, fresh].map((node) => [node.layoutSizes, node.text.links]);
      assert.deepEqual(ours, theirs, text);
      assert.ok(Number.isFinite(fresh.layoutSizes.preferredHeight), text);
      fresh.destroy();
    }
    edited.destroy();
  });
  reported.forEach(assertClear);
});

function jsonOf({ pick, oneIn }) {
  const key = () => pick('a', 'b', 'children', 'root', '__proto__', '1', '', '"\n', 'toString');
  const string = () =>
    pick('', 'x', '[1,\n  2]', '\\"}', '$&', '\u2028', '\ud800', 'é'.repeat(210));
  const scalar = () => pick(null, true, 0, 1.5, -1e21, 1e-7, string(), string());
  const value = (depth) => {
    const items = times(depth && pick(0, 1, 2, 4), () => [key(), value(depth - 1)]);
    if (!depth || oneIn(4)) return scalar();
    return oneIn(2) ? items.map(([, item]) => item) : Object.fromEntries(items);
  };
  const gap = () => pick('', '', ' ', '\n', '\r\n\t', '\n\n    ');
  /** In any spacing, and now and then with a key written twice. */
  const write = (item) => {
    if (!(item instanceof Object)) return JSON.stringify(item);
    const isList = Array.isArray(item);
    const members = Object.entries(item).flatMap(([name, each]) => {
      const start = isList ? '' : `${JSON.stringify(name)}${gap()}:${gap()}`;
      return [...(!isList && oneIn(10) ? [`${start}7`] : []), start + write(each)];
    });
    const inside = members.map((member) => gap() + member + gap()).join() || gap();
    return isList ? `[${inside}]` : `{${inside}}`;
  };
  return { value, write };
}

test('a rewritten text holds the new value, and is untouched if that is the old one', () =>
  forSeeds(1500, (seed) => {
    const random = fuzzer(seed);
    const { pick, oneIn } = random;
    const { value, write } = jsonOf(random);
    const text = `${write({ version: 1, root: value(3), more: value(2) })}\n`;
    const scene = JSON.parse(text);
    if (!/:\s*7\s*,/.test(text)) assert.equal(rewrite(text, scene), text);

    const oldIndices = new WeakMap();
    for (const [owner, key] of slotsIn(scene)) {
      if (Array.isArray(owner) && owner[key] instanceof Object) oldIndices.set(owner[key], +key);
    }
    do {
      const [owner, key] = pick(...slotsIn(scene));
      if (Array.isArray(owner))
        oneIn(3) ? owner.reverse() : owner.splice(key, pick(0, 1), value(2));
      else if (oneIn(3) && key !== 'version') delete owner[key];
      else owner[pick(key, 'new')] = value(2);
    } while (oneIn(2));
    const written = rewrite(text, scene, pick(oldIndices, undefined));
    assert.deepEqual(JSON.parse(written), JSON.parse(JSON.stringify(scene)));

    const cut = text.slice(0, pick(...times(text.length + 1, (at) => at)));
    const { from, to } = locate(pick(cut, text), pick('[0]/a: b.children[1] is wrong', '', 'root'));
    assert.ok(from >= 0 && from <= to && to <= text.length + 1);
  }));
