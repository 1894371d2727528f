import assert from 'node:assert/strict';
import { test } from 'node:test';
import { field } from '../support/fields.js';
import { fonts } from '../support/fonts.js';
import { load } from '../support/headless.js';
import { charactersOf, linesOf } from '../support/lines.js';

async function lines(text, width, settings = { font: 'blocks', fontSize: 12 }) {
  const { root } = await load([{ sizeDelta: [width, 120], text: settings }], { fonts });
  return linesOf(root.children[0], charactersOf(text)).map((line) => line.join(''));
}

test('F63: a line breaks at the space after a German or Danish closing quote', async () => {
  for (const word of [
    '„Drachenschwert“',
    '»Drachenschwert«',
    '‚Drachenschwert‘',
    '›Drachenschwert‹',
  ])
    assert.deepEqual(await lines(`${word} gefunden`, 190, { fontSize: 20 }), [word, 'gefunden']);
});

test('quotes stay with what they enclose, in each language', async () => {
  const cases = [
    ['A „AA?“', 33, ['A', '„AA?“']],
    ['„A“ A AA', 30, ['„A“A', 'AA']],
    ['AA « A » A', 38, ['AA', '«A»A']],
    ['A « AA »', 40, ['A', '«AA»']],
    ['A ”AA” A', 28, ['A', '”AA”', 'A']],
    ['他说“你好”了', 36, ['他说', '“你好”', '了']],
    ['A AA .5', 28, ['AAA', '.5']],
    ['A AA /AA', 36, ['AAA', '/AA']],
  ];
  for (const [text, width, expected] of cases)
    assert.deepEqual(await lines(text, width), expected, text);
});

test('where no rule allows a break, a space comes before the middle of a word', async () => {
  assert.deepEqual(await lines('AAA( AAAA', 42), ['AAA(', 'AAAA']);
});

async function typed(text, settings) {
  const { ui, root } = await load([field('Chat', 0, 0, settings)]);
  const [node] = root.children;
  ui.select(node);
  ui.input.type(text);
  const result = node.inputField.text;
  node.inputField.text = text;
  assert.equal(node.inputField.text, result, 'set by code');
  return result;
}

test('F65: a line break that is put into one line becomes a space', async () => {
  for (const blank of ['\n', '\r\n', '\r', '\t', '\u2028'])
    assert.equal(await typed(`meet at${blank}the bridge`), 'meet at the bridge');
  assert.equal(await typed('secret\r\n', { contentType: 'password' }), 'secret');
  assert.equal(await typed('1\n2', { contentType: 'integerNumber' }), '12');
  assert.equal(await typed('a\rb\r\nc\n', { lineType: 'multiLineNewline' }), 'a\nb\nc\n');
});

test('F65: characterLimit keeps whole clusters', async () => {
  const text = 'a👨‍👩‍👧🇩🇪🇫🇷e\u0301👍🏽कि!';
  for (let characterLimit = 1; characterLimit <= [...text].length; characterLimit++) {
    const clusters = charactersOf(text);
    while ([...clusters.join('')].length > characterLimit) clusters.pop();
    assert.equal(await typed(text, { characterLimit }), clusters.join(''));
  }
});

test('a name is capitalised in any alphabet', async () => {
  const name = await typed('łukasz ŽIŽEK иван ΟΔΗ 𠮷田', { contentType: 'name' });
  assert.equal(name, 'Łukasz Žižek Иван Οδη 𠮷田');
});
