import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centerOf, click, rectOf } from '../support/headless.js';
import {
  builtInSprite,
  calls,
  canvas,
  documentOf,
  gameObject,
  imported,
  importedCanvas,
  ref,
  rgba,
  unityFile,
  xy,
} from './unity-files.js';

const first = async (node, assets) => (await importedCanvas([node], assets)).nodes[0];

test("defaults are left out, and so is a root's driven rectangle", async () => {
  const zeros = { m_LocalScale: xy(0, 0), m_SizeDelta: xy(0, 0), m_Pivot: xy(0, 0) };
  const rect = {
    m_AnchorMin: xy(0.5, 0.5),
    m_SizeDelta: xy(100, 100),
    m_AnchoredPosition: xy('-0', '4.656613e-10'),
  };
  const Image = {
    m_Enabled: 1,
    m_Color: rgba(1, 1, 1),
    m_Sprite: ref(0),
    m_Type: 0,
    m_FillMethod: 4,
  };
  const Button = {
    m_TargetGraphic: ref(102),
    m_Colors: { m_HighlightedColor: rgba(0.9607843, 0.9607843, 0.9607843) },
  };
  const { scene } = await imported({
    'A.unity': unityFile(canvas([{ id: 100, rect, Image, Button }], { rect: zeros })),
  });
  const children = [{ name: 'Node', image: {}, button: {} }];
  assert.deepEqual(scene, { version: 1, root: { name: 'Canvas', canvas: {}, children } });
});

test('layout components, masks and effects keep their values', async () => {
  const node = await first({
    active: 0,
    CanvasGroup: { m_Alpha: 0.5, m_BlocksRaycasts: 0 },
    GridLayoutGroup: {
      m_Padding: { m_Left: 1, m_Right: 2, m_Top: 3, m_Bottom: 0 },
      m_ChildAlignment: 5,
      m_Spacing: xy(4, 5),
      m_StartCorner: 2,
      m_Constraint: 1,
    },
    LayoutElement: { m_Enabled: 0, m_MinWidth: 7, m_MinHeight: -1 },
    ContentSizeFitter: { m_VerticalFit: 2 },
    AspectRatioFitter: { m_AspectMode: 4, m_AspectRatio: 1.5 },
    Image: {
      m_Type: 3,
      m_FillMethod: 1,
      m_FillOrigin: 1,
      m_FillAmount: 0.25,
      m_Color: rgba(2, 0, 0.3),
    },
    Outline: { m_EffectColor: rgba(1, 0, 0), m_EffectDistance: xy(2, 2) },
    Shadow: { m_UseGraphicAlpha: 0 },
    Mask: { m_ShowMaskGraphic: 0 },
    RectMask2D: { m_Padding: { x: 1, y: 2, z: 3, w: 4 }, m_Softness: xy(6, 0) },
  });
  assert.deepEqual(node, {
    name: 'Node',
    active: false,
    canvasGroup: { alpha: 0.5, blocksRaycasts: false },
    gridLayoutGroup: {
      padding: { left: 1, right: 2, top: 3 },
      childAlignment: 'middleRight',
      spacing: [4, 5],
      startCorner: 'lowerLeft',
      constraint: 'fixedColumnCount',
    },
    layoutElement: { enabled: false, minWidth: 7 },
    contentSizeFitter: { verticalFit: 'preferredSize' },
    aspectRatioFitter: { aspectMode: 'envelopeParent', aspectRatio: 1.5 },
    image: {
      type: 'filled',
      fillMethod: 'vertical',
      fillOrigin: 1,
      fillAmount: 0.25,
      color: [1, 0, 0.3, 1],
    },
    mask: { showMaskGraphic: false },
    rectMask2D: { padding: [1, 2, 3, 4], softness: [6, 0] },
    effects: [
      { outline: { effectColor: '#ff0000', effectDistance: [2, 2] } },
      { shadow: { useGraphicAlpha: false } },
    ],
  });
});

test('a class is known by its id in either DLL, and an old group controls its children', async () => {
  const inDll = (fileID, guid) => ({ m_Script: { fileID, guid, type: 3 } });
  const { root } = await importedCanvas([
    {
      HorizontalLayoutGroup: {
        ...inDll(1297475563, 'f70555f144d8491a825f0804e09c671c'),
        m_Spacing: 20,
      },
      children: [{ Image: inDll(-765806418, 'f5f67c52d1564df4a8936ccd202a3bd8') }, {}],
    },
  ]);
  assert.ok(root.find('Node/Node').image);
  assert.deepEqual(rectOf(root.find('Node/Node')), [350, 310, 100, 40]);
});

test('references reach nodes with duplicate, empty and slashed names', async () => {
  const { root } = await importedCanvas([
    { id: 100, name: '选项', ToggleGroup: {}, children: [{ id: 200, name: 'a/b', Image: {} }] },
    {
      id: 300,
      name: '选项',
      children: [
        { id: 400, name: '', Image: {} },
        { id: 500, name: '..' },
      ],
    },
    {
      Toggle: {
        m_Group: ref(102),
        graphic: ref(202),
        m_TargetGraphic: ref(402),
        toggleTransition: 0,
      },
    },
    { ScrollRect: { m_Content: ref(501), m_Viewport: ref(301), m_MovementType: 2 } },
  ]);
  const [one, two, { toggle }, { scrollRect }] = root.children;
  assert.deepEqual([one.name, two.name, toggle.toggleTransition], ['选项', '选项', 'none']);
  assert.ok(toggle.group === one && toggle.graphic === one.children[0]);
  assert.ok(toggle.targetGraphic === two.children[0]);
  assert.ok(scrollRect.viewport === two && scrollRect.content === two.children[1]);
});

test('a button keeps the names of its calls, and those left to the app are reported', async () => {
  const m_OnClick = calls(
    { m_MethodName: 'Play' },
    { m_MethodName: 'Unused', m_CallState: 0 },
    { m_MethodName: 'SetActive', m_Target: ref(10), m_Mode: 6, m_Arguments: { m_BoolArgument: 1 } },
    { m_MethodName: 'Load', m_Mode: 3, m_Arguments: { m_IntArgument: 3 } },
    { m_MethodName: 'Say', m_Mode: 5, m_Arguments: { m_StringArgument: '3' } },
    { m_MethodName: 'Show', m_Mode: 2, m_Arguments: { m_ObjectArgument: ref(101) } },
  );
  const { ui, root, notes } = await importedCanvas([
    { name: 'Start', Image: {}, Button: { m_OnClick } },
    {
      id: 100,
      name: 'Volume',
      Slider: { m_OnValueChanged: calls({ m_MethodName: 'SetVolume', m_Mode: 0 }) },
    },
    {
      name: 'Card',
      EventTrigger: { m_Delegates: [{ eventID: 5, callback: calls({ m_MethodName: 'Move' }) }] },
    },
  ]);
  const heard = [];
  root.find('Start').on('click', ({ node }) => heard.push(...node.button.onClick));
  click(ui, centerOf(root.find('Start')));
  assert.deepEqual(heard, ['Play', 'SetActive', 'Load', 'Say', 'Show']);
  assert.deepEqual(root.find('Start').button.onClickDetails, [
    {},
    { target: '..', argument: true },
    { argument: 3 },
    { argument: '3' },
    { argument: '../Volume' },
  ]);
  assert.deepEqual(notes, [
    'event | Canvas/Start | onClick calls Play()',
    'event | Canvas/Start | onClick calls Load(3)',
    'event | Canvas/Start | onClick calls Say("3")',
    'event | Canvas/Start | onClick calls Show(Volume)',
    'event | Canvas/Volume | onValueChanged calls SetVolume()',
    "event | Canvas/Card | EventTrigger's drag calls Move()",
  ]);
});

test('an old control is selected in its highlighted colour, and navigation is read as flags', async () => {
  const Button = {
    m_Colors: { m_HighlightedColor: rgba(0, 1, 0) },
    m_Navigation: { m_Mode: 6, m_SelectOnUp: ref(11) },
  };
  assert.deepEqual((await first({ Button })).button, {
    colors: { highlightedColor: '#00ff00', selectedColor: '#00ff00' },
    navigation: { mode: 'vertical' },
  });
});

test("dropdowns and TextMeshPro's input fields come across", async () => {
  const label = (id) => ({ id, name: 'Label', TextMeshProUGUI: {} });
  const { root, nodes } = await importedCanvas([
    {
      Dropdown: {
        m_CaptionText: ref(102),
        m_CaptionImage: ref(302),
        m_Value: 1,
        m_Options: {
          m_Options: [{ m_Text: '720' }, { m_Text: '1080', m_Image: builtInSprite(10913) }],
        },
      },
      children: [label(100), { id: 300, name: 'Icon', Image: {} }],
    },
    {
      TMP_InputField: {
        m_TextComponent: ref(202),
        m_Text: '007',
        m_ContentType: 9,
        m_CharacterValidation: 3,
        m_KeyboardType: 11,
        m_AsteriskChar: 8226,
      },
      children: [label(200)],
    },
  ]);
  assert.equal(root.find('Node/Label').text.text, '1080');
  assert.equal(root.find('Node/Icon').image.sprite, 'Knob');
  assert.deepEqual(nodes[1].inputField, {
    text: '007',
    textComponent: 'Label',
    contentType: 'custom',
    characterValidation: 'decimal',
    keyboardType: 'decimalPad',
    asteriskChar: '•',
  });
});

test('a quaternion becomes a rotation, and a turn out of the plane', async () => {
  const turned = (x, y, z, w) => ({
    rect: { m_LocalRotation: { x, y, z, w }, m_LocalPosition: { x: 0, y: 0, z: 5 } },
  });
  const half = Math.SQRT1_2.toFixed(7);
  const { nodes } = await importedCanvas([
    turned(0, 0, half, half),
    turned(0, 0.258819, 0, 0.9659258),
    turned(half, 0, 0, half),
  ]);
  assert.deepEqual(
    nodes.map(({ name, ...pose }) => pose),
    [{ rotation: 90 }, { transform3D: { rotationY: -30 } }, { transform3D: { rotationX: -90 } }],
  );
});

test('a plain Transform is a point at its parent’s pivot, which groups pass over', async () => {
  const holder = {
    transform: { m_LocalPosition: { x: 10, y: 20, z: 0 } },
    children: [{ name: 'Icon' }],
  };
  const { root } = await importedCanvas([
    { rect: { m_Pivot: xy(0, 0) }, HorizontalLayoutGroup: {}, children: [holder] },
  ]);
  assert.deepEqual(centerOf(root.find('Node/Node/Icon')), [410, 320]);
});

test('each root canvas is a scene, wherever it hangs, and a nested one is not', async () => {
  const hud = {
    name: 'HUD',
    Canvas: { m_SortingOrder: 3, m_SortingLayerID: -5 },
    children: [{ Image: {}, Canvas: { m_RenderMode: 2 } }],
  };
  const sign = {
    name: 'HUD',
    Canvas: { m_RenderMode: 2 },
    rect: { m_LocalScale: xy(0.01, 0.01) },
    CanvasScaler: { m_DynamicPixelsPerUnit: 4 },
  };
  const layers = [7, 0, 9, 2 ** 32 - 5].map((uniqueID) => ({ name: 'Layer', uniqueID }));
  const { ui, root, scenes } = await imported({
    'Level.unity': unityFile(
      gameObject({ transform: { m_RootOrder: 0 }, active: 0, children: [hud] }),
      gameObject(sign),
    ),
    'ProjectSettings/TagManager.asset': unityFile(
      documentOf(78, 1, 'TagManager', { m_SortingLayers: layers }),
    ),
  });
  assert.deepEqual(
    scenes.map(({ name }) => name),
    ['Level-HUD', 'Level-HUD-2'],
  );
  const [overlay, world] = scenes.map(({ scene }) => scene.root);
  assert.deepEqual(
    [overlay.active, overlay.canvas, overlay.children[0].canvas],
    [false, { sortingLayerID: 2, sortingOrder: 3 }, {}],
  );
  assert.deepEqual(
    [world.canvas.renderMode, world.localScale, world.canvasScaler],
    ['worldSpace', [0.01, 0.01], { dynamicPixelsPerUnit: 4 }],
  );
  root.active = true;
  assert.equal(ui.raycast(400, 300), null, 'it has no raycaster');
});

test('scripts, materials and other components are reported with their nodes', async () => {
  const file = unityFile(
    canvas([
      {
        name: 'Bar',
        'Assets/Health.cs': {},
        Image: { m_Material: ref(2100000, 'Assets/Glow.mat') },
      },
      {
        name: 'Fancy',
        'Assets/FancyButton.cs': {
          m_Navigation: { m_Mode: 0 },
          m_OnClick: calls({ m_MethodName: 'Go' }),
        },
        Toggle: {},
      },
    ]),
    gameObject({ name: 'Main Camera', transform: {}, Camera: {} }),
  );
  const others = ['Health.cs', 'FancyButton.cs', 'Glow.mat'].map((name) => [`Assets/${name}`, '']);
  const { nodes, notes } = await imported({ 'A.unity': file, ...Object.fromEntries(others) });
  assert.deepEqual(nodes[1].button, { onClick: ['Go'], navigation: { mode: 'none' } });
  assert.deepEqual(notes, [
    'script | Canvas/Bar | Health.cs',
    'material | Canvas/Bar | Glow.mat',
    'script | Canvas/Fancy | FancyButton.cs, which became Button',
    'setting | Canvas/Fancy | Toggle, one more than a node can have',
    'event | Canvas/Fancy | onClick calls Go()',
  ]);
});

test('a value that a scene would refuse is mended and reported', async () => {
  const rect = { m_AnchoredPosition: xy('NaN', 3), m_SizeDelta: xy('Infinity', 1) };
  const { nodes, notes } = await importedCanvas([
    { rect, ContentSizeFitter: { m_VerticalFit: 3 }, Slider: { m_FillRect: ref(999) } },
  ]);
  assert.deepEqual(nodes, [
    {
      name: 'Node',
      anchoredPosition: [0, 3],
      sizeDelta: [1e12, 1],
      contentSizeFitter: {},
      slider: {},
    },
  ]);
  assert.deepEqual(
    notes.map((note) => note.split(' ')[4]),
    ['anchoredPosition', 'sizeDelta', 'contentSizeFitter.verticalFit', 'slider.fillRect'],
  );
});
