/** Writes a small options screen as a .unitypackage, for whoever has none to drop on the page. */
import { createTarGzip } from 'nanotar';
import { stringify } from 'yaml';

type Fields = Record<string, unknown>;
type Component = [classId: number, type: string, fields: Fields];
/** Left, bottom, right and top: anchors as fractions, or offsets in units. */
type Sides = [number, number, number, number];

interface GameObject {
  name: string;
  anchors: Sides;
  offsets: Sides;
  /** `part` gives a reference to the RectTransform (0) or a component (from 1) of a named object. */
  components(part: (name: string, index: number) => Fields): Component[];
  children: GameObject[];
}

const guids = {
  prefab: '5ad0c6a1f3b84e0d9c1e7a2b4d6f8091',
  frame: '7be1d7b2a4c95f1e8d2f6b3c5e7a9102',
  ownScript: '9cf2e8c3b5da402f7e3a5c4d6f8b0213',
  builtIn: '0000000000000000f000000000000000',
  Image: 'fe87c0e1cc204ed48ad3b37840f39efc',
  Text: '5f7201a12d95ffc409449d95f23cf332',
  CanvasScaler: '0cd44c1031e13a943bb63640046fad76',
  GraphicRaycaster: 'dc42784cf147c0c48a680349fa168899',
  Button: '4e29b1a8efbd4b44bb3f3716e73f07ff',
  Toggle: '9085046f02f69544eb97fd06b6048fe2',
  Slider: '67db9e8f0e2ae9c40bc1e2b64352a6b4',
};

const builtIn = (fileID: number) => ({ fileID, guid: guids.builtIn, type: 0 });
const sprites = {
  frame: { fileID: 21300000, guid: guids.frame, type: 3 },
  plate: builtIn(10905),
  knob: builtIn(10913),
};

const script = (name: keyof typeof guids, fields: Fields = {}): Component => [
  114,
  'MonoBehaviour',
  { m_Script: { fileID: 11500000, guid: guids[name], type: 3 }, ...fields },
];

const [gold, plum, cream] = [
  { r: 0.94, g: 0.81, b: 0.53, a: 1 },
  { r: 0.3, g: 0.25, b: 0.4, a: 1 },
  { r: 1, g: 0.97, b: 0.9, a: 1 },
];

const image = (m_Sprite: Fields, m_Color: Fields) =>
  script('Image', { m_Sprite, m_Color, m_Type: m_Sprite === sprites.knob ? 0 : 1 });

const text = (m_Text: string, m_FontSize: number, m_Color: Fields, m_Alignment = 4) =>
  script('Text', { m_Text, m_Color, m_FontData: { m_FontSize, m_Alignment } });

const object = (
  name: string,
  anchors: Sides,
  offsets: Sides,
  components: Component[] | GameObject['components'],
  ...children: GameObject[]
): GameObject => ({
  name,
  anchors,
  offsets,
  components: Array.isArray(components) ? () => components : components,
  children,
});

const whole: Sides = [0, 0, 1, 1];
const flush: Sides = [0, 0, 0, 0];

const row = (name: string, top: number, control: GameObject) =>
  object(name, [0, 1, 1, 1], [48, -top - 32, -48, -top], [text(name, 20, cream, 3)], control);

const slider = (name: string, m_Value: number) =>
  object(
    `${name} Slider`,
    [0.42, 0.5, 1, 0.5],
    [0, -6, 0, 6],
    (part) => [
      image(sprites.plate, plum),
      script('Slider', {
        m_Value,
        m_FillRect: part(`${name} Fill`, 0),
        m_HandleRect: part(`${name} Handle`, 0),
        m_TargetGraphic: part(`${name} Handle`, 1),
      }),
    ],
    object(`${name} Fill`, whole, flush, [image(sprites.plate, gold)]),
    object(`${name} Handle`, whole, [-13, -7, 13, 7], [image(sprites.knob, cream)]),
  );

const toggle = object(
  'Toggle',
  [1, 0, 1, 1],
  [-32, 0, 0, 0],
  (part) => [image(sprites.plate, plum), script('Toggle', { m_IsOn: 1, graphic: part('Mark', 1) })],
  object('Mark', whole, [8, 8, -8, -8], [image(sprites.plate, gold)]),
);

const canvas = object(
  'Options',
  flush,
  flush,
  [
    [223, 'Canvas', { m_RenderMode: 0 }],
    script('GraphicRaycaster'),
    script('CanvasScaler', {
      m_UiScaleMode: 1,
      m_ReferenceResolution: { x: 560, y: 460 },
      m_ScreenMatchMode: 1,
    }),
  ],
  object(
    'Panel',
    [0.5, 0.5, 0.5, 0.5],
    [-220, -185, 220, 185],
    [image(sprites.frame, { r: 1, g: 1, b: 1, a: 1 }), script('ownScript')],
    object('Title', [0, 1, 1, 1], [0, -88, 0, -32], [text('Options', 34, gold)]),
    row('Music', 106, slider('Music', 0.7)),
    row('Effects', 154, slider('Effects', 0.45)),
    row('Subtitles', 202, toggle),
    object(
      'Done',
      [0.5, 0, 0.5, 0],
      [-80, 44, 80, 92],
      [image(sprites.plate, gold), script('Button')],
      object('Label', whole, flush, [text('Done', 20, { r: 0.1, g: 0.07, b: 0.03, a: 1 })]),
    ),
  ),
);

const flatten = (top: GameObject): GameObject[] => [top, ...top.children.flatMap(flatten)];
const objects = flatten(canvas);

/** An object takes ten ids: its own, its RectTransform's and its components'. */
const part = (name = '', index = 0) => {
  const place = objects.findIndex((each) => each.name === name);
  return { fileID: place < 0 ? 0 : 10 * (place + 1) + index + 1 };
};

function rectTransform({ anchors, offsets, children }: GameObject, parent?: GameObject): Component {
  const [left, bottom, right, top] = offsets;
  const fields = {
    m_Father: part(parent?.name),
    m_Children: children.map((child) => part(child.name)),
    m_AnchorMin: { x: anchors[0], y: anchors[1] },
    m_AnchorMax: { x: anchors[2], y: anchors[3] },
    m_AnchoredPosition: { x: (left + right) / 2, y: (bottom + top) / 2 },
    m_SizeDelta: { x: right - left, y: top - bottom },
  };
  return [224, 'RectTransform', fields];
}

function documentsOf(each: GameObject): string[] {
  const owner = part(each.name, -1);
  const parent = objects.find(({ children }) => children.includes(each));
  const components = [rectTransform(each, parent), ...each.components(part)];
  const m_Component = components.map((_, index) => ({ component: part(each.name, index) }));
  const all: Component[] = [
    [1, 'GameObject', { m_Name: each.name, m_IsActive: 1, m_Component }],
    ...components.map(
      ([id, type, fields]): Component => [id, type, { m_GameObject: owner, ...fields }],
    ),
  ];
  return all.map(
    ([classId, type, fields], index) =>
      `--- !u!${classId} &${owner.fileID + index}\n${toYaml({ [type]: fields })}`,
  );
}

const toYaml = (value: Fields) =>
  stringify(value, { aliasDuplicateObjects: false, indentSeq: false });

const asset = (guid: string, path: string, data: string | Uint8Array, meta: Fields = {}) =>
  Object.entries({ pathname: path, asset: data, 'asset.meta': toYaml({ guid, ...meta }) }).map(
    ([file, data]) => ({ name: `${guid}/${file}`, data }),
  );

export function unitySample(framePng: Uint8Array): Promise<Uint8Array> {
  const prefab = `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${objects.flatMap(documentsOf).join('')}`;
  const TextureImporter = {
    spriteMode: 1,
    spritePixelsToUnits: 250,
    spriteBorder: { x: 120, y: 120, z: 120, w: 120 },
  };
  const files = [
    ...asset(guids.prefab, 'Assets/UI/Options.prefab', prefab),
    ...asset(guids.frame, 'Assets/UI/Frame.png', framePng, { TextureImporter }),
    ...asset(
      guids.ownScript,
      'Assets/UI/OptionsMenu.cs',
      'class OptionsMenu : UnityEngine.MonoBehaviour {}\n',
    ),
  ];
  return createTarGzip(files, { attrs: { mtime: 0 } });
}
