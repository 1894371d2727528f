import assert from 'node:assert/strict';
import { test } from 'node:test';
import { field } from '../support/fields.js';
import { fonts } from '../support/fonts.js';
import { load } from '../support/headless.js';

/** In the test font at size 10, A is 5 wide, O 10 and a space 2.5, and a line is 10 high. */
async function labelOf(text, textStyle, more) {
  const settings = { text, font: 'blocks', fontSize: 10, supportRichText: true, ...more };
  const node = { sizeDelta: [100, 100], text: settings, ...(textStyle && { textStyle }) };
  return (await load([node], { fonts })).root.children[0];
}

const rounded = (number) => Math.round(number * 100) / 100;
const sizeOf = ({ layoutSizes }) =>
  [layoutSizes.preferredWidth, layoutSizes.preferredHeight].map(rounded);

/** Where the link with each id starts, from the label's top-left, to half a unit. */
function placesOf(label) {
  const { x, y, width, height } = label.screenRect;
  const places = {};
  for (let down = 0; down < height; down += 0.5) {
    for (let across = 0; across < width; across += 0.5) {
      const id = label.text.linkAt(x + across + 0.01, y + height - down - 0.01);
      if (id) places[id] ??= [across, down];
    }
  }
  return places;
}

/** Each [a] in the markup stands for an A that is a link named a. */
const placesIn = async (markup, more) =>
  placesOf(await labelOf(markup.replace(/\[(\w)\]/g, '<link=$1>A</link>'), undefined, more));

test('align places each line, and holds until it is closed', async () => {
  assert.deepEqual(
    await placesIn('<align=right>[a]\n<align="center">[b]</align>\n[c]</align>\n[d]'),
    { a: [95, 0], b: [47.5, 10], c: [95, 20], d: [0, 30] },
  );
  assert.deepEqual(await placesIn('<align=left>[a]', { alignment: 'upperRight' }), { a: [0, 0] });
  assert.deepEqual((await placesIn('<align=flush>A [a]')).a, [95, 0]);
  const justified = await placesIn('<align=justified>OOOOOO [a] OOOOOO [b]');
  assert.deepEqual(justified, { a: [95, 0], b: [62.5, 10] });
});

test('indent moves the pen, and holds for lines that wrap', async () => {
  assert.deepEqual(await placesIn('A<indent=30%>[a]OOOOO [b]OO</indent>\n[c]<indent=2em>[d]'), {
    a: [30, 0],
    b: [30, 10],
    c: [0, 20],
    d: [20, 20],
  });
  assert.deepEqual((await placesIn('OOO<indent=10>[a]')).a, [30, 0]);
  assert.deepEqual((await placesIn('<indent=20>[a]', { isRightToLeftText: true })).a, [75, 0]);
  const long = `<indent=50%>[a]${' '.repeat(40)}`;
  assert.deepEqual((await placesIn(long, { horizontalOverflow: 'overflow' })).a, [50, 0]);
});

test('a label that is fitted to an indent in per cent does not wrap', async () => {
  const label = await labelOf('<indent=25%>OO AA AA');
  label.set({ contentSizeFitter: { horizontalFit: 'preferredSize' } });
  assert.deepEqual([rounded(label.rect.width), label.text.lineCount], [60, 1]);
});

test('cspace, voffset and line-height take units, ems and percentages', async () => {
  const cases = {
    'A<cspace=1em>AAA</cspace>A': [45, 10],
    '<cspace=-2>AAA': [11, 10],
    'A<voffset=0.5em>A': [10, 15],
    'A<voffset=-4px>A': [10, 14],
    '<line-height=150%>A\nA\nA': [5, 40],
    '<line-height=30>A\n</line-height>A\nA': [5, 50],
    '<line-height=0>A\nO': [10, 10],
  };
  for (const [text, size] of Object.entries(cases))
    assert.deepEqual(sizeOf(await labelOf(text)), size, text);
});

test('a new tag with a wrong value shows as typed', async () => {
  const text = '<align=up><align><indent=x><voffset><cspace=1ex><line-height=><mark=nope>';
  assert.equal((await labelOf(text)).text.plainText, text);
});

test('a case style applies to later text, and leaves the string and its tags alone', async () => {
  const label = await labelOf('', { textTransform: 'uppercase' });
  label.text.text = '<link=id>go</link> <lowercase>ON</lowercase> now';
  assert.deepEqual([label.text.plainText, label.text.links[0].id], ['GO on NOW', 'id']);
  assert.match(label.toJSON().text.text, /now$/);
  const letters =
    'Příliš žluťoučký İstanbul ışık Ÿÿ Tiếng Việt ươ Șț Əə ΟΔΌΣ οδός Ёж Їґ Қ Հայ ×÷1你';
  label.text.text = letters;
  assert.equal(label.text.plainText, letters.toUpperCase());
  label.textStyle.textTransform = 'lowercase';
  const lower = [...letters].map((letter) => letter.toLowerCase()[0]).join('');
  assert.equal(label.text.plainText, lower);
});

test('small capitals are four fifths of the size, in a line of full height', async () => {
  assert.deepEqual(sizeOf(await labelOf('Ao\na', { textTransform: 'smallCaps' })), [13, 20]);
  assert.deepEqual(sizeOf(await labelOf('<smallcaps>aa</smallcaps>A')), [13, 10]);
});

test('characterHorizontalScale widens advances, and lines wrap by them', async () => {
  const label = await labelOf('OOO OOO', { characterHorizontalScale: 2 });
  assert.deepEqual(sizeOf(label), [125, 20]);
  label.textStyle.enabled = false;
  assert.deepEqual(sizeOf(label), [62.5, 10]);
});

test('trimFinalLineBreak drops one last empty line, of a short text or a growing one', async () => {
  assert.equal((await labelOf('A\n')).text.lineCount, 2);
  const label = await labelOf('', { trimFinalLineBreak: true });
  const log = 'A\n'.repeat(30);
  const cases = [
    ['A\n', 1],
    ['A\r\n', 1],
    ['<b>A<br></b>', 1],
    ['A\n\n', 2],
    [`${log}A`, 31],
    [log, 30],
    [`${log}A\n`, 31],
  ];
  for (const [text, lines] of cases) {
    label.text.text = text;
    assert.equal(sizeOf(label)[1], lines * 10, text);
  }
});

test('opening and closing tags go round later text, which stays literal unless it is rich', async () => {
  const style = { openingTags: '<size=200%>A', closingTags: '</size>O' };
  const label = await labelOf('', style, { supportRichText: false });
  assert.equal(label.text.plainText, '');
  label.text.text = 'AA';
  assert.deepEqual(sizeOf(label), [40, 20]);
  label.text.text = '<b></size><link=x';
  assert.equal(label.text.plainText, 'A<b></size><link=xO');
  label.set({ text: { supportRichText: true, text: '<link=id>A</link><noparse>' } });
  assert.deepEqual([label.text.plainText, placesOf(label)], ['AAO', { id: [10, 0] }]);
});

test("an input field's caret is not put out by a style", async () => {
  const { ui, root } = await load([
    field('Name', 0, 0, { lineType: 'multiLineNewline' }, { height: 99 }),
  ]);
  const shown = root.find('Name/Text');
  shown.set({
    textStyle: { textTransform: 'uppercase', openingTags: 'x', trimFinalLineBreak: true },
  });
  ui.select(root.children[0]);
  ui.input.type('abc\b\n');
  assert.deepEqual(
    [root.children[0].inputField.text, shown.text.plainText, shown.text.lineCount],
    ['ab\n', 'AB\n', 2],
  );
});
