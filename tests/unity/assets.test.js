// Sprites, fonts and text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { blocksOtf, boldTtf } from '../support/fonts.js';
import {
  builtInSprite,
  documentOf,
  guidOf,
  importedCanvas,
  png,
  ref,
  rgba,
  unityFile,
} from './unity-files.js';

const showing = (m_Sprite) => ({ Image: { m_Sprite } });
const single = (path) => showing(ref(21300000, path));
const sides = (x, y, z, w) => ({ x, y, z, w });
const rect = (x, y, width, height) => ({ serializedVersion: 2, x, y, width, height });

test('a sprite keeps its border, pixels per unit and filter, and only what is used is copied', async () => {
  const settings = {
    spriteMode: 1,
    spritePixelsToUnits: 50,
    spriteBorder: sides(1, 2, 3, 4),
    textureSettings: { filterMode: 0 },
    mipmaps: { enableMipMap: 1 },
  };
  const { scene, files, nodes } = await importedCanvas(
    [
      single('Assets/UI/panel.png'),
      single('Assets/面板 #2/panel.png'),
      single('Assets/UI/panel.png'),
    ],
    {
      'Assets/UI/panel.png': [png(16, 16), settings],
      'Assets/面板 #2/panel.png': [png(8, 8), { spriteMode: 1, spriteBorder: sides(6, 0, 6, 0) }],
      'Assets/unused.png': png(8, 8),
    },
  );
  assert.deepEqual(scene.sprites, {
    panel: {
      src: 'sprites/UI/panel.png',
      border: [1, 2, 3, 4],
      pixelsPerUnit: 50,
      filterMode: 'point',
      mipmaps: true,
    },
    'panel-2': { src: 'sprites/面板 _2/panel.png', border: [4, 0, 4, 0] },
  });
  assert.deepEqual(
    nodes.map(({ image }) => image.sprite),
    ['panel', 'panel-2', 'panel'],
  );
  assert.deepEqual(
    [...files],
    [
      ['sprites/UI/panel.png', png(16, 16)],
      ['sprites/面板 _2/panel.png', png(8, 8)],
    ],
  );
});

test("a sheet's sprites are found by each of Unity's kinds of id", async () => {
  const id = '-7663119352978902493';
  const sprites = (more) => [
    { name: 'a', rect: rect(0, 0, 8, 8) },
    { name: 'b', rect: rect(8, 4, 8, 12), border: sides(1, 1, 1, 1), ...more },
  ];
  const forms = [
    [id, { spriteSheet: { sprites: sprites({ internalID: id }) } }],
    [
      id,
      {
        internalIDToNameTable: [{ first: { 213: id }, second: 'b' }],
        spriteSheet: { sprites: sprites({ internalID: 0 }) },
      },
    ],
    [id, { spriteSheet: { sprites: sprites(), nameFileIdTable: { b: id } } }],
    [
      21300008,
      {
        fileIDToRecycleName: { 21300000: 'a', 21300008: 'b' },
        spriteSheet: { sprites: sprites() },
      },
    ],
  ];
  for (const [fileId, settings] of forms) {
    const { scene } = await importedCanvas([showing(ref(fileId, 'sheet.png'))], {
      'sheet.png': [png(16, 16), { spriteMode: 2, ...settings }],
    });
    assert.deepEqual(scene.sprites, {
      b: { src: 'sprites/sheet.png', rect: [8, 4, 8, 12], border: [1, 1, 1, 1] },
    });
  }
});

test('a raw image shows its whole texture, which may repeat', async () => {
  const RawImage = { m_Texture: ref(2800000, 'tile.png'), m_UVRect: rect(0, 0, 4, 2) };
  const { scene, nodes } = await importedCanvas([{ RawImage }], {
    'tile.png': [png(8, 8), { textureSettings: { wrapU: 0 } }],
  });
  assert.deepEqual(
    [nodes[0].rawImage, scene.sprites.tile.wrapMode],
    [{ texture: 'tile', uvRect: [0, 0, 4, 2] }, 'repeat'],
  );
});

test("each built-in sprite has a stand-in of Unity's size and border", async () => {
  const sizes = { 10901: 64, 10905: 32, 10907: 32, 10911: 32, 10913: 64, 10915: 64, 10917: 32 };
  const { scene, files, notes } = await importedCanvas(
    Object.keys(sizes).map((id) => showing(builtInSprite(id))),
  );
  assert.deepEqual(notes, []);
  for (const [index, { src, border, pixelsPerUnit }] of Object.values(scene.sprites).entries()) {
    const { width, data } = PNG.sync.read(Buffer.from(files.get(src)));
    const size = Object.values(sizes)[index];
    assert.deepEqual(
      [width, border?.[0], pixelsPerUnit],
      [size, size === 32 ? 10 : undefined, 200],
    );
    assert.ok(data[3] === 0 && data.some((alpha, at) => at % 4 === 3 && alpha === 255), src);
  }
});

test('an asset that cannot be used is reported with what to do, and the scene still loads', async () => {
  const font = { Text: { m_FontData: { m_Font: ref(12800000, 'cut.ttf') } } };
  const { scene, notes } = await importedCanvas(
    [single('gone.png'), single('art.psd'), single('lfs.png'), font],
    {
      'art.psd': '8BPS and so on',
      'lfs.png': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n',
      'cut.ttf': Buffer.from(boldTtf).subarray(0, 2000),
    },
  );
  assert.deepEqual([scene.sprites, scene.fonts], [undefined, undefined]);
  const expected = [
    `sprite ${guidOf('gone.png')} is not`,
    'art.psd .* save it as PNG',
    'lfs.png .* "git lfs pull"',
    'cut.ttf is not a whole',
  ];
  assert.match(notes.join('\n'), new RegExp(expected.join('.*\n.*')));
});

const label = (fields) => ({ TextMeshProUGUI: { m_fontSize: 20, ...fields } });
const asset = (fields, ...more) =>
  unityFile(documentOf(114, 11400000, 'MonoBehaviour', fields), more);
const textOf = async (fields, assets) =>
  (await importedCanvas([label(fields)], assets)).nodes[0].text;

test("Text's font data comes across, and the built-in font is the default", async () => {
  const m_FontData = {
    m_Font: { fileID: 10102, guid: '0000000000000000e000000000000000', type: 0 },
    m_FontSize: 18,
    m_FontStyle: 3,
    m_Alignment: 7,
    m_BestFit: 1,
    m_MinSize: 2,
    m_MaxSize: 30,
    m_RichText: 0,
    m_VerticalOverflow: 1,
  };
  const { nodes, notes } = await importedCanvas([{ Text: { m_Text: '<quad>', m_FontData } }]);
  assert.deepEqual(notes, []);
  assert.deepEqual(nodes[0].text, {
    text: '<quad>',
    fontStyle: 'boldAndItalic',
    fontSize: 18,
    alignment: 'lowerCenter',
    verticalOverflow: 'overflow',
    resizeTextForBestFit: true,
    resizeTextMinSize: 2,
    resizeTextMaxSize: 30,
  });
});

test('a font asset becomes its source font, with its faces and fallbacks, even by a stale GUID', async () => {
  const none = { regularTypeface: ref(0) };
  const m_FontWeightTable = [
    ...Array(7).fill(none),
    { regularTypeface: ref(11400000, 'Bold SDF.asset') },
  ];
  const { scene, nodes } = await importedCanvas(
    [label({ m_fontAsset: ref(11400000, 'Main SDF.asset'), m_lineSpacing: 25 })],
    {
      'Main SDF.asset': asset({
        m_SourceFontFileGUID: guidOf('stale'),
        m_FaceInfo: {
          m_FamilyName: 'My Blocks',
          m_StyleName: 'Regular',
          m_PointSize: 90,
          m_Scale: 1,
          m_LineHeight: 135,
        },
        m_FallbackFontAssetTable: [ref(11400000, 'Bold SDF.asset')],
        m_FontWeightTable,
      }),
      'Bold SDF.asset': asset({
        m_SourceFontFileGUID: guidOf('b.ttf'),
        m_FallbackFontAssetTable: [ref(11400000, 'Main SDF.asset')],
      }),
      'MyBlocks-Regular.otf': blocksOtf,
      'b.ttf': Buffer.from(boldTtf),
    },
  );
  assert.deepEqual(scene.fonts, {
    Main: {
      src: 'fonts/MyBlocks-Regular.otf',
      bold: 'fonts/b.ttf',
      fallbacks: [{ src: 'fonts/b.ttf' }],
    },
  });
  // The file's lines are one em apart, the asset's 1.5, and the label adds a quarter.
  assert.deepEqual([nodes[0].text.font, nodes[0].text.lineSpacing], ['Main', 1.75]);
});

test("TextMeshPro's alignment, wrapping, styles and colours become Text's", async () => {
  const pick = ({ supportRichText, fontSize, verticalOverflow, ...rest }) => rest;
  const corners = {
    topLeft: rgba(1, 1, 1),
    topRight: rgba(1, 1, 1),
    bottomLeft: rgba(1, 0, 0),
    bottomRight: rgba(1, 0, 0),
  };
  for (const [fields, expected] of [
    [
      { m_textAlignment: 65535, m_HorizontalAlignment: 4, m_VerticalAlignment: 1024 },
      { alignment: 'lowerRight' },
    ],
    [{ m_textAlignment: 260, m_isRightToLeft: 1 }, { isRightToLeftText: true }],
    [{ m_textAlignment: 520 }, { alignment: 'middleLeft', justify: true }],
    [{ m_enableWordWrapping: 0, m_overflowMode: 1 }, { horizontalOverflow: 'ellipsis' }],
    [
      { m_TextWrappingMode: 3, m_margin: sides(1, 2, 3, 4) },
      { horizontalOverflow: 'overflow', margin: [1, 2, 3, 4] },
    ],
    [
      { m_text: 'a<color=red>b\\nc', m_fontStyle: 2 + 4 + 16 },
      { text: 'a<color=red>b\nc', fontStyle: 'italic' },
    ],
    [
      {
        m_Color: rgba(0, 0, 1),
        m_fontColor: rgba(1, 1, 0),
        m_enableVertexGradient: 1,
        m_fontColorGradient: corners,
      },
      { color: '#ffff00' },
    ],
  ]) {
    assert.deepEqual(pick(await textOf(fields)), expected);
  }
});

test("a material's outline and underlay are measured in the atlas's padding", async () => {
  const m_Floats = [
    { _GradientScale: 10 },
    { _OutlineWidth: 0.2 },
    { _UnderlayOffsetX: 0.5 },
    { _UnderlayOffsetY: -1 },
  ];
  const m_Colors = [{ _OutlineColor: rgba(0, 0, 1) }, { _UnderlayColor: rgba(0, 0, 0) }];
  const material = documentOf(21, 5, 'Material', {
    m_ShaderKeywords: 'OUTLINE_ON UNDERLAY_ON',
    m_SavedProperties: { m_Floats, m_Colors },
  });
  const text = await textOf(
    { m_fontAsset: ref(11400000, 'f.asset'), m_sharedMaterial: ref(5, 'f.asset') },
    {
      'f.asset': asset(
        { m_SourceFontFileGUID: guidOf('f.otf'), m_FaceInfo: { m_PointSize: 40 } },
        material,
      ),
      'f.otf': blocksOtf,
    },
  );
  assert.deepEqual(
    [text.outlineWidth, text.outlineColor, text.shadowOffset, text.shadowColor],
    [1, '#0000ff', [2.5, -5], '#000000'],
  );
});

test('tags get their fonts and sprites, and only those that Unity would act on are dropped', async () => {
  const m_text =
    '<rotate=5><XY></rotate> <sprite=1><sprite="Icons" name="coin"> <font="Big SDF">A</font><font="Gone">B</font><noparse><mark></noparse>';
  const { scene, nodes, notes } = await importedCanvas(
    [label({ m_text, m_spriteAsset: ref(11400000, 'Icons.asset') })],
    {
      'Icons.asset': asset({
        spriteSheet: ref(2800000, 'icons.png'),
        m_SpriteCharacterTable: [
          { m_Name: 'coin', m_GlyphIndex: 7 },
          { m_Name: 'gem', m_GlyphIndex: 3 },
        ],
        m_SpriteGlyphTable: [3, 7].map((m_Index) => ({
          m_Index,
          m_GlyphRect: { m_X: m_Index, m_Y: 0, m_Width: 4, m_Height: 4 },
        })),
      }),
      'icons.png': png(16, 16),
      'Big SDF.asset': asset({ m_SourceFontFileGUID: guidOf('f.otf') }),
      'f.otf': blocksOtf,
    },
  );
  assert.equal(
    nodes[0].text.text,
    '<XY> <sprite="gem"><sprite="coin"> <font="Big">A</font>B<noparse><mark></noparse>',
  );
  assert.deepEqual(
    [scene.sprites.gem.rect, scene.fonts.Big],
    [[3, 0, 4, 4], { src: 'fonts/f.otf' }],
  );
  assert.deepEqual(notes, [
    'setting | Canvas/Node | the <rotate> tag was left out',
    'asset | Canvas/Node | Gone.asset is not in the project',
  ]);
});
