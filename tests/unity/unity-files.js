// Writes small Unity projects in memory, in the form that Unity's editor saves.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { PNG } from 'pngjs';
import { createUI } from 'tenter';
import { embedFiles, importUnity } from 'tenter/unity';
import { failOnError } from '../support/headless.js';

export const guidOf = (path) => createHash('md5').update(path).digest('hex');

/** A reference within the file, or with `path` to an asset. */
export const ref = (fileID, path) => (path ? { fileID, guid: guidOf(path), type: 3 } : { fileID });

export const builtInSprite = (fileID) => ({
  fileID,
  guid: '0000000000000000f000000000000000',
  type: 0,
});

export const xy = (x, y) => ({ x, y });

export const rgba = (r, g, b, a = 1) => ({ r, g, b, a });

const isScalar = (value) => typeof value !== 'object';

const scalar = (value) => (/^[\w.-]*$/.test(value) ? `${value}` : JSON.stringify(value));

/** Vectors, colours and references take one line, and a list is level with its key. */
function linesOf(fields) {
  return Object.entries(fields).flatMap(([key, value]) => {
    const inline = flowOf(value);
    if (inline !== undefined) return `${key}: ${inline}`;
    if (!Array.isArray(value)) return [`${key}:`, ...linesOf(value).map((line) => `  ${line}`)];
    const itemOf = (item) => (flowOf(item) ? [flowOf(item)] : linesOf(item));
    return [
      `${key}:`,
      ...value.flatMap((item) => itemOf(item).map((line, at) => `${at ? ' ' : '-'} ${line}`)),
    ];
  });
}

function flowOf(value) {
  if (isScalar(value)) return scalar(value);
  if (Array.isArray(value)) return value.length ? undefined : '[]';
  const isFlow = ['fileID', 'x', 'r'].includes(Object.keys(value)[0]);
  return isFlow
    ? `{${Object.entries(value)
        .map(([key, inner]) => `${key}: ${inner}`)
        .join(', ')}}`
    : undefined;
}

export const documentOf = (classId, id, typeName, fields) =>
  `--- !u!${classId} &${id}\n${linesOf({ [typeName]: fields }).join('\n')}\n`;

export const unityFile = (...documents) =>
  `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${documents.flat(Infinity).join('')}`;

export const guids = {
  Image: 'fe87c0e1cc204ed48ad3b37840f39efc',
  RawImage: '1344c3c82d62a2a41a3576d8abb8e3ea',
  Text: '5f7201a12d95ffc409449d95f23cf332',
  TextMeshProUGUI: 'f4688fdb7df04437aeb418b961361dc5',
  Shadow: 'cfabb0440166ab443bba8876756fdfa9',
  Outline: 'e19747de3f5aca642ab2be37e372fb86',
  Mask: '31a19414c41e5ae4aae2af33fee712f6',
  RectMask2D: '3312d7739989d2b4e91e6319e9a96d76',
  CanvasScaler: '0cd44c1031e13a943bb63640046fad76',
  GraphicRaycaster: 'dc42784cf147c0c48a680349fa168899',
  LayoutElement: '306cc8c2b49d7114eaa3623786fc2126',
  HorizontalLayoutGroup: '30649d3a9faa99c48a7b1166b86bf2a0',
  GridLayoutGroup: '8a8695521f0d02e499659fee002a26c2',
  ContentSizeFitter: '3245ec927659c4140ac4f8d17403cc18',
  AspectRatioFitter: '86710e43de46f6f4bac7c8e50813a599',
  Button: '4e29b1a8efbd4b44bb3f3716e73f07ff',
  Toggle: '9085046f02f69544eb97fd06b6048fe2',
  ToggleGroup: '2fafe2cfe61f6974895a912c3755e8f1',
  Slider: '67db9e8f0e2ae9c40bc1e2b64352a6b4',
  Scrollbar: '2a4db7a114972834c8e4117be1d82ba3',
  ScrollRect: '1aa08ab6e0800fa44ae55d278d1423e3',
  Dropdown: '0d0b652f32a2cc243917e4028fa0f046',
  TMP_InputField: '2da0c512f12947e489f739169773d7ca',
  VerticalLayoutGroup: '59f8146938fff824cb5fd77236b75775',
  EventTrigger: 'd0b148fe25e99eb48b9724523833bab1',
};

const classIds = {
  Canvas: 223,
  CanvasGroup: 225,
  CanvasRenderer: 222,
  Animator: 95,
  Animation: 111,
  Camera: 20,
};

/** `type` is a class of Unity's or uGUI's, or the path of a project's script. */
export function component(id, owner, type, fields) {
  const script =
    type in classIds
      ? {}
      : { m_Script: { fileID: 11500000, guid: guids[type] ?? guidOf(type), type: 3 } };
  const typeName = type in classIds ? type : 'MonoBehaviour';
  return documentOf(classIds[type] ?? 114, id, typeName, {
    m_GameObject: ref(owner),
    ...script,
    ...fields,
  });
}

let nextId = 1_000_000;

/**
 * A game object with the id `id`. Its transform has `id + 1`, and its components follow. A child is
 * another such description, or the id of a transform that is written elsewhere.
 */
export function gameObject(description, father = 0) {
  const {
    id,
    name = 'Node',
    active = 1,
    rect,
    transform,
    children = [],
    ...components
  } = withId(description);
  const numbered = children.map((child) => (isScalar(child) ? child : withId(child)));
  const types = Object.entries(components);
  const listed = [transform ?? rect, ...types].map((_, index) => ({
    component: ref(id + 1 + index),
  }));
  return [
    documentOf(1, id, 'GameObject', { m_Component: listed, m_Name: name, m_IsActive: active }),
    documentOf(transform ? 4 : 224, id + 1, transform ? 'Transform' : 'RectTransform', {
      m_GameObject: ref(id),
      m_Children: numbered.map((child) => ref(isScalar(child) ? child : child.id + 1)),
      m_Father: ref(father),
      ...(transform ?? rect),
    }),
    types.map(([type, fields], index) => component(id + 2 + index, id, type, fields)),
    numbered.filter((child) => !isScalar(child)).map((child) => gameObject(child, id + 1)),
  ];
}

function withId(description) {
  nextId += 20;
  return { id: nextId, ...description };
}

export const canvas = (children, more) =>
  gameObject({ id: 10, name: 'Canvas', Canvas: {}, GraphicRaycaster: {}, children, ...more });

/** Each change is the target's id, the property's path, and a value or a reference. */
export const instance = (id, path, father, changes = [], more = {}) =>
  documentOf(1001, id, 'PrefabInstance', {
    m_Modification: {
      m_TransformParent: ref(father),
      m_Modifications: changes.map(([target, propertyPath, value]) => ({
        target: ref(target, path),
        propertyPath,
        value: isScalar(value) ? value : '',
        objectReference: isScalar(value) ? ref(0) : value,
      })),
      ...more,
    },
    m_SourcePrefab: ref(100100000, path),
  });

export const stripped = (classId, id, instanceId, sourceId) =>
  documentOf(classId, `${id} stripped`, 'Stripped', {
    m_CorrespondingSourceObject: ref(sourceId, 'any'),
    m_PrefabInstance: ref(instanceId),
  });

export const calls = (...list) => ({
  m_PersistentCalls: { m_Calls: list.map((call) => ({ m_Mode: 1, m_CallState: 2, ...call })) },
});

/** A saved call on the object with this id. The argument's type picks the mode. */
export function call(id, m_MethodName, argument) {
  const [m_Mode, key] = {
    undefined: [1],
    object: [2, 'm_ObjectArgument'],
    number: [4, 'm_FloatArgument'],
    string: [5, 'm_StringArgument'],
    boolean: [6, 'm_BoolArgument'],
  }[typeof argument];
  const value = m_Mode === 6 ? Number(argument) : argument;
  return { m_Target: ref(id), m_MethodName, m_Mode, ...(key && { m_Arguments: { [key]: value } }) };
}

export const png = (width, height) => PNG.sync.write(new PNG({ width, height, fill: true }));

/** Gives each asset a `.meta`. An asset is its content, or that and its importer's settings. */
export function project(assets) {
  return new Map(
    Object.entries(assets).flatMap(([path, asset]) => {
      const [content, importer] = Array.isArray(asset) ? asset : [asset];
      const meta = linesOf({
        fileFormatVersion: 2,
        guid: guidOf(path),
        ...(importer && { TextureImporter: importer }),
      });
      return [
        [path, Buffer.from(content)],
        [`${path}.meta`, Buffer.from(`${meta.join('\n')}\n`)],
      ];
    }),
  );
}

export function unityPackage(files, prefix = '') {
  const paths = [...files.keys()].filter((path) => !path.endsWith('.meta'));
  const entries = paths.flatMap((path) => [
    { name: `${prefix}${guidOf(path)}/pathname`, data: `${path}\n00` },
    { name: `${prefix}${guidOf(path)}/asset`, data: files.get(path) },
    { name: `${prefix}${guidOf(path)}/asset.meta`, data: files.get(`${path}.meta`) },
  ]);
  return gzipSync(createTar(entries));
}

/** Imports the first asset, and loads its first scene on 800 by 600 pixels. */
export async function imported(assets) {
  const { scenes, report } = await importUnity(project(assets), {
    entries: [Object.keys(assets)[0]],
  });
  const ui = await createUI({ width: 800, height: 600 });
  failOnError(ui);
  const root = await ui.load(embedFiles(scenes[0]));
  ui.frame();
  const notes = report.map(({ kind, message, node }) => `${kind} | ${node} | ${message}`);
  return { ui, root, scenes, ...scenes[0], nodes: scenes[0].scene.root.children, notes };
}

/** The same, for a scene of one canvas with these children. */
export const importedCanvas = (children, assets) =>
  imported({ 'Assets/Main.unity': unityFile(canvas(children)), ...assets });
