import assert from 'node:assert/strict';
import { test } from 'node:test';
import { escapeRichText, richText } from 'tenter';
import { assertClose } from '../support/conformance.js';
import { fonts } from '../support/fonts.js';
import { load, png, times } from '../support/headless.js';
import { linesOf } from '../support/lines.js';

const settings = { font: 'blocks', fontSize: 10, supportRichText: true };
const { root } = await load([{ sizeDelta: [700, 50], text: settings }], {
  fonts,
  sprites: { wide: { src: png(8, 4) } },
});
const [label] = root.children;

function set(text) {
  label.text.text = text;
  return label.text;
}

const widthOf = (text) => set(text) && label.layoutSizes.preferredWidth;

test('tags are text unless supportRichText is on', async () => {
  const { text } = (await load([{ text: { text: '<b>A</b>' } }])).root.children[0];
  assert.deepEqual([text.plainText, text.characterCount], ['<b>A</b>', 8]);
  text.supportRichText = true;
  assert.deepEqual([text.plainText, text.characterCount], ['A', 1]);
});

test('whatever is not a whole, valid tag shows as typed', () => {
  const typed = [
    ...[
      '<XY>',
      '<b',
      'a < b > c',
      '<>',
      '</>',
      '<b=1>',
      '<color>',
      '<color=nope>',
      '<#12>',
      '<b >',
    ],
    ...[
      '<size=>',
      '<size=big>',
      '<size=1.2.3>',
      '<font=none>',
      '<sprite=none>',
      '<alpha=80>',
      '</b=1>',
    ],
  ];
  for (const text of typed) assert.equal(set(text).plainText, text);
  assert.equal(set('<<B>a</I><br>b<noparse><i></noparse><noparse></b>').plainText, '<a\nb<i></b>');
});

test('sizes are absolute, relative or shares, and tags need not nest', () => {
  const sizes = ['20', '20px', '+10', '200%', '2em', '"20.0"'];
  for (const size of sizes) assertClose(widthOf(`<size=${size}>A</size>A`), 15, size);
  assertClose(widthOf('<size=-4>A'), 3, 'smaller');
  assertClose(widthOf('<size=20><b>A</size>A</b>A'), 11 + 5.5 + 5, 'crossed');
  assertClose(widthOf(`${'<size=40>'.repeat(99)}<size=20>A</size>A`), 30, 'deep');
  assertClose(widthOf('A<sub>A</sub><sprite name="wide">'), 5 + 3 + 20, 'sub and sprite');
  set('A\n<size=30>A</size>A\nA');
  assertClose(label.layoutSizes.preferredHeight, 50, 'height');
});

test('a name that is declared later takes effect, and one that goes is text again', async () => {
  const holder = root.add({});
  assert.equal(set('<sprite=late>').plainText, '<sprite=late>');
  await holder.loadAssets({ sprites: { late: { src: png(3, 1) } } });
  assertClose(label.layoutSizes.preferredWidth, 30, 'declared');
  holder.destroy();
  assert.equal(label.text.plainText, '<sprite=late>');
  assert.ok(label.layoutSizes.preferredWidth > 50);
});

test('links are listed, and found only where they show', () => {
  const text = set('A<link=one>A<b>A</b></link><link="two words">A</link>');
  assert.deepEqual(text.links, [
    { id: 'one', text: 'AA' },
    { id: 'two words', text: 'A' },
  ]);
  const { x, y, height } = label.screenRect;
  const found = () => [2, 7, 12, 18, 30].map((across) => text.linkAt(x + across, y + height - 5));
  assert.deepEqual(found(), [null, 'one', 'one', 'two words', null]);
  assert.equal(text.linkAt(x + 7, y + height - 15), null);
  text.maxVisibleCharacters = 2;
  assert.deepEqual(found(), [null, 'one', null, null, null]);
  text.maxVisibleCharacters = -1;
});

test("F25: a player's message shows as typed beside a bold name", () => {
  const message = '<size=90><color=red>AA</color></noparse></b><link=x>';
  assert.equal(set(richText`<b>${'AA'}</b> ${message}`).plainText, `AA ${message}`);
  const whole = label.layoutSizes.preferredWidth;
  assertClose(whole, 11 + 2.5 + widthOf(escapeRichText(message)), 'only the name is bold');
  assertClose(label.layoutSizes.preferredHeight, 10, 'no larger');
});

test('no string gets out of its place in a template', () => {
  const scraps = [
    '<',
    '>',
    '/',
    '</',
    'noparse',
    '<noparse>',
    '</NoParse>',
    'b',
    '<b>',
    'link=',
    '"',
    ' ',
  ];
  let state = 1;
  const scrap = () => {
    state = (state * 48271) % 2147483647;
    return scraps[state % scraps.length];
  };
  for (let round = 0; round < 2000; round++) {
    const typed = times(1 + (round % 7), scrap).join('');
    const text = set(richText`<${typed}<link="${typed}">${typed}</link>${typed}>`);
    assert.equal(text.plainText, `<${typed.repeat(3)}>`);
    assert.deepEqual(text.links, [{ id: typed.replace(/[<>"]/g, ''), text: typed }]);
  }
});

test("a player's right-to-left name or override turns nothing else round", () => {
  const parts = (name) => [escapeRichText(name).replace(/<\/?noparse>/g, ''), ' ', '12', ' ', 'ab'];
  for (const name of ['אב', '\u202eAA']) {
    assert.deepEqual(linesOf(label, parts(name))[0].slice(1), ['12', 'ab']);
  }
});

test("a player's Latin text reads as typed in a right-to-left line", () => {
  const [open, close] = escapeRichText('|')
    .replace(/<\/?noparse>/g, '')
    .split('|');
  assert.deepEqual(linesOf(label, ['אב', ' ', `${open}ab`, `!${close}`]), [
    [`${open}ab`, `!${close}`, 'אב'],
  ]);
});
