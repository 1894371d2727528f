import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { fonts } from '../support/fonts.js';
import { load } from '../support/headless.js';
import { charactersOf, linesOf, wordsOf } from '../support/lines.js';

/** In the test font at size 12, an ideograph is 12 wide, a space 3, and most else 6. */
async function labelOf(width, text = {}, height = 120) {
  const node = { sizeDelta: [width, height], text: { font: 'blocks', fontSize: 12, ...text } };
  return (await load([node], { fonts })).root.children[0];
}

const lines = async (text, width, more, height) =>
  linesOf(await labelOf(width, more, height), charactersOf(text)).map((line) => line.join(''));

test('F16: Chinese wraps without spaces, and its marks stay with their words', async () => {
  const text = '获得《传说之剑》，攻击力提升！是否装备？';
  for (let characters = 3; characters <= text.length; characters++) {
    const found = await lines(text, characters * 12);
    assert.equal(found.join(''), text);
    for (const [index, line] of found.entries()) {
      assert.doesNotMatch(line, /^[》，！？]|《$/);
      assert.ok(index === found.length - 1 || line.length >= characters - 2, `${found}`);
    }
  }
});

test('lines break where Unicode allows, and nowhere else', async () => {
  const cases = [
    ['AA -12 A', 29, ['AA', '-12A']],
    ['A AA\u00a0AA', 36, ['A', 'AAAA']],
    ['A (AA)!', 30, ['A', '(AA)!']],
    ['A AA !', 27, ['A', 'AA!']],
    ['A A/AAA', 30, ['AA/', 'AAA']],
    ['A 1/234', 33, ['A', '1/234']],
    ['A A\u200bAAA', 30, ['AA', 'AAA']],
    ['ああちょっと', 48, ['ああ', 'ちょっと']],
    ['价格¥100', 42, ['价格', '¥100']],
    ['ภาษาไทยง่าย', 48, ['ภาษาไทย', 'ง่าย']],
  ];
  for (const [text, width, expected] of cases) {
    assert.deepEqual(await lines(text, width), expected, text);
  }
});

test('a soft hyphen shows only where the line breaks', async () => {
  const label = await labelOf(100, { text: 'AA\u00adAA' });
  assert.deepEqual([label.layoutSizes.preferredWidth, label.text.lineCount], [24, 1]);
  label.setSizeDelta(18, 120);
  assert.equal(label.text.lineCount, 2);
  assert.deepEqual(await lines('A AA\u00adAA', 27), ['AAA', 'AA']);
  assert.deepEqual(await lines('A AA\u00adAA', 26), ['A', 'AAAA']);
});

test('each line of mixed directions is put in order on its own', async () => {
  const order = async (text, width, more) => linesOf(await labelOf(width, more), wordsOf(text));
  assert.deepEqual(await order('a אב גד b', 200), [['a', 'גד', 'אב', 'b']]);
  assert.deepEqual(await order('אב a b גד', 200), [['גד', 'a', 'b', 'אב']]);
  assert.deepEqual(await order('אב 😀 גד', 200, { detectDirection: false }), [['גד', '😀', 'אב']]);
  assert.deepEqual(await order('אב a', 200, { detectDirection: false }), [['אב', 'a']]);
  assert.deepEqual(await order('a אב', 200, { isRightToLeftText: true }), [['אב', 'a']]);
  assert.deepEqual(await order('אב O AA גד', 28), [
    ['O', 'אב'],
    ['גד', 'AA'],
  ]);
  assert.deepEqual(await lines('אב!\nab!', 200), ['!בא', 'ab!']);
});

test('spacing and margins add to the preferred size', async () => {
  const sizes = async (more) => {
    const { layoutSizes } = await labelOf(200, { text: 'AA A\nA', ...more });
    return [layoutSizes.preferredWidth, layoutSizes.preferredHeight];
  };
  assertClose(await sizes({}), [21, 24], 'none');
  assertClose(await sizes({ characterSpacing: 50 }), [39, 24], 'characters');
  assertClose(await sizes({ wordSpacing: 25 }), [24, 24], 'words');
  assertClose(await sizes({ paragraphSpacing: 50 }), [21, 30], 'paragraphs');
  assertClose(await sizes({ margin: [1, 2, 4, 8] }), [26, 34], 'margins');
  assertClose(await sizes({ margin: [180, 0, 0, 0], paragraphSpacing: 50 }), [201, 42], 'wrapped');
});

test('justified lines reach both sides, but for the last', async () => {
  const text = 'A <link=b>A</link> AAAAAAA <link=c>A</link>';
  const label = await labelOf(54, { text, justify: true, supportRichText: true });
  const { x, y, height } = label.screenRect;
  const linkAt = (across, down) => label.text.linkAt(x + across, y + height - down);
  assert.deepEqual(
    [linkAt(10, 6), linkAt(49, 6), linkAt(46, 18), linkAt(52, 18)],
    [null, 'b', 'c', null],
  );
});

test('truncation and the ellipsis drop whole characters, and say so', async () => {
  assert.deepEqual(await lines('AAAAAAAA', 32, { horizontalOverflow: 'truncate' }), ['AAAAA']);
  // The default font's ellipsis is one em wide.
  assert.deepEqual(await lines('AAAAAAAA', 32, { horizontalOverflow: 'ellipsis' }), ['AAA']);
  assert.deepEqual(await lines('AAAAA', 32, { horizontalOverflow: 'ellipsis' }), ['AAAAA']);
  assert.deepEqual(await lines('AAAA AAAAA AA', 32, { verticalOverflow: 'ellipsis' }, 24), [
    'AAAA',
    'AAA',
  ]);
  const label = await labelOf(32, { text: 'AAAA AAAAA\n' }, 24);
  assert.equal(label.text.isTextTruncated, false);
  label.text.text += 'A';
  assert.equal(label.text.isTextTruncated, true);
});

test('best fit takes the largest whole size at which every word fits unbroken', async () => {
  const fit = async (text, width, height, more) =>
    (await labelOf(width, { text, resizeTextForBestFit: true, ...more }, height)).text
      .fontSizeUsedForBestFit;
  assert.equal(await fit('AAAA', 55, 500), 27);
  assert.equal(await fit('AA AA', 45, 70), 35);
  assert.equal(await fit('AA AA', 45, 70, { horizontalOverflow: 'overflow' }), 20);
  assert.equal(await fit('AA AA', 45, 70, { verticalOverflow: 'overflow' }), 35);
  assert.equal(await fit('A', 500, 500), 40);
  assert.equal(await fit('AAAAAAAA', 5, 5), 10);
});

test('F26: a new language is right at once inside nested content-sized panels', async () => {
  const panel = (children) => ({ verticalLayoutGroup: { padding: 2 }, children });
  const label = { name: 'Label', text: { text: 'AA', font: 'blocks', fontSize: 12 } };
  const outer = {
    ...panel([panel([label])]),
    sizeDelta: [56, 0],
    contentSizeFitter: { verticalFit: 'preferredSize' },
  };
  const { ui, root } = await load([outer], { fonts });
  const { text } = root.children[0].children[0].children[0];
  const heights = ['AA', '获得传说之剑是否装备', 'אאאא אאאא', 'AA'].map((words) => {
    text.text = words;
    ui.frame();
    return Math.round(root.children[0].rect.height);
  });
  assert.deepEqual(heights, [20, 44, 32, 20]);
});
