// What TextMeshPro does that Text does not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { documentOf, importedCanvas, ref, rgba, unityFile } from './unity-files.js';

const asset = (fields) => unityFile(documentOf(114, 11400000, 'MonoBehaviour', fields));

async function label(fields, assets) {
  const { root, notes } = await importedCanvas(
    [{ TextMeshProUGUI: { m_fontSize: 20, ...fields } }],
    assets,
  );
  const [node] = root.children;
  return { node, notes, width: () => node.layoutSizes.preferredWidth };
}

test('a final line break adds no line', async () => {
  const heights = [];
  for (const m_text of ['Exit', 'Exit\n', 'Exit\n\n'])
    heights.push((await label({ m_text })).node.layoutSizes.preferredHeight);
  assert.ok(heights[1] === heights[0] && heights[2] > heights[0] * 1.9, `${heights}`);
});

test('a case style and a horizontal scale apply to text that is set later', async () => {
  const plain = await label({ m_text: 'QUIT' });
  const styled = await label({ m_fontStyle: 16, m_characterHorizontalScale: 2 });
  styled.node.text.text = 'quit';
  assert.ok(Math.abs(styled.width() - 2 * plain.width()) < 1);
  assert.deepEqual(styled.notes, []);
});

test("a text style comes from the label's sheet or the project's, also in a tag", async () => {
  const style = (m_Name, m_HashCode, m_OpeningDefinition, m_ClosingDefinition) => ({
    m_Name,
    m_HashCode,
    m_OpeningDefinition,
    m_ClosingDefinition,
  });
  const assets = {
    'Own.asset': asset({ m_StyleList: [style('H1', 2425, '<size=2em>*', '*</size>')] }),
    'TMP Settings.asset': asset({ m_defaultStyleSheet: ref(11400000, 'Usual.asset') }),
    'Usual.asset': asset({
      m_StyleList: [style('H1', 2425, '<b>', '</b>'), style('Link', 7, '<u>', '</u>')],
    }),
  };
  const { node, notes } = await label(
    {
      m_text: '<style="link">a</style><indent=5%><style=Gone>b</style>',
      m_fontStyle: 64,
      m_StyleSheet: ref(11400000, 'Own.asset'),
      m_TextStyleHashCode: 2425,
    },
    assets,
  );
  assert.deepEqual(
    [node.textStyle.openingTags, node.text.text, node.textStyle.closingTags],
    ['<s><size=2em>*', '<u>a</u><indent=5%>b', '*</size></s>'],
  );
  assert.match(notes.join(), /^asset.*the text style Gone is in no style sheet/);
  const usual = await label({ m_TextStyleHashCode: 2425 }, assets);
  assert.equal(usual.node.textStyle.openingTags, '<b>');
});

test('dilation, a sideways gradient and the colour names are carried', async () => {
  const m_Floats = [{ _GradientScale: 10 }, { _FaceDilate: 0.1 }, { _UnderlayDilate: -0.2 }];
  const material = documentOf(21, 5, 'Material', {
    m_ShaderKeywords: 'UNDERLAY_ON',
    m_SavedProperties: { m_Floats },
  });
  const [red, blue] = [rgba(1, 0, 0), rgba(0, 0, 1)];
  const { node, notes } = await label(
    {
      m_fontSize: 172, // twice the stock atlas's
      m_sharedMaterial: ref(5, 'Fat.mat'),
      m_enableVertexGradient: 1,
      m_fontColorGradient: { topLeft: red, topRight: blue, bottomLeft: red, bottomRight: blue },
    },
    { 'Fat.mat': unityFile(material) },
  );
  const { faceDilate, shadowSpread, colorNames, colorGradient } = node.textStyle;
  assert.deepEqual([faceDilate, shadowSpread, colorNames, notes], [2, -4, 'textMeshPro', []]);
  assert.deepEqual(
    [...colorGradient.topLeft, ...colorGradient.bottomRight],
    [1, 0, 0, 1, 0, 0, 1, 1],
  );
});

test('Baseline and Capline lift the text, Flush stretches it, and nobr holds words together', async () => {
  // Arimo's line runs from -0.212 to 0.905 em, and its capitals are 0.688 em high.
  const marginFor = async (m_VerticalAlignment) =>
    (await label({ m_fontSize: 100, m_VerticalAlignment })).node.text.margin.map(Math.round);
  assert.deepEqual(await marginFor(2048), [0, -35, 0, 35]);
  assert.deepEqual((await marginFor(8192)).map(Math.abs), [0, 0, 0, 0]);
  const m_text = '<nobr>a <font-weight=700>b</font-weight></nobr> c';
  const { node, notes } = await label({ m_text, m_HorizontalAlignment: 16 });
  assert.deepEqual(
    [node.textStyle.openingTags, node.text.text, notes],
    ['<align=flush>', 'a\u00a0<b>b</b> c', []],
  );
});
