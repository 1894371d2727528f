import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatScene } from 'tenter/unity';
import {
  calls,
  canvas,
  component,
  documentOf,
  gameObject,
  guidOf,
  imported,
  instance,
  ref,
  stripped,
  unityFile,
} from './unity-files.js';

const namesIn = (node) => node.children.map(({ name }) => name);

const button = unityFile(
  gameObject({
    id: 100,
    name: 'Button',
    Image: {},
    Button: { m_TargetGraphic: ref(302), m_OnClick: calls({ m_MethodName: 'First' }) },
    children: [
      { id: 200, name: 'Label', Text: { m_Text: 'OK' } },
      { id: 300, name: 'Icon', Image: {} },
    ],
  }),
);

/** A scene whose canvas holds the instance 5000 of `path`, with `root` as its root transform. */
const sceneWith = (path, root, changes, more, ...documents) =>
  unityFile(
    canvas([6000]),
    instance(5000, path, 11, changes, more),
    stripped(224, 6000, 5000, root),
    documents,
  );

test('a prefab without a canvas is given one', async () => {
  const { name, root } = await imported({ 'UI/Button.prefab': button });
  assert.deepEqual([name, root.name, namesIn(root)], ['Button', 'Canvas', ['Button']]);
  assert.equal(root.find('Button').button.targetGraphic, root.find('Button/Icon'));
});

test('two instances take their own overrides, and keep their own references', async () => {
  const scene = unityFile(
    canvas([6001, 6000, { id: 400, name: 'Outside', Image: {} }]),
    instance(5000, 'B.prefab', 11, [
      [100, 'm_Name', 'No'],
      [202, 'm_Text', '1e3'],
      [101, 'm_SizeDelta.x', 30],
      [999, 'm_Name', 'Stale'],
    ]),
    instance(5001, 'B.prefab', 11, [
      [100, 'm_Name', 'Yes'],
      [103, 'm_TargetGraphic', ref(402)],
      [202, 'm_Text', ''],
    ]),
    stripped(224, 6000, 5000, 101),
    stripped(224, 6001, 5001, 101),
  );
  const { root, notes } = await imported({ 'A.unity': scene, 'B.prefab': button });
  assert.deepEqual(
    [namesIn(root), notes],
    [
      ['Yes', 'No', 'Outside'],
      ['Yes', 'No'].map((name) => `event | Canvas/${name} | onClick calls First()`),
    ],
  );
  assert.deepEqual(
    ['No', 'Yes'].map((name) => root.find(`${name}/Label`).text.text),
    ['1e3', ''],
  );
  assert.deepEqual(
    ['No', 'Yes'].map((name) => root.find(name).sizeDelta[0]),
    [30, 100],
  );
  assert.deepEqual(
    ['No', 'Yes'].map((name) => root.find(name).button.targetGraphic.path),
    ['Canvas/No/Icon', 'Canvas/Outside'],
  );
});

test('overrides reach through a variant by 64-bit ids, and the outermost wins', async () => {
  const variantId = -(2n ** 62n) - 12345n;
  const through = (id) => BigInt.asUintN(63, variantId ^ BigInt(id));
  const { root } = await imported({
    'A.unity': sceneWith('Red.prefab', through(101), [[through(202), 'm_Text', 'Outer']]),
    'Red.prefab': unityFile(
      instance(variantId, 'B.prefab', 0, [
        [202, 'm_Text', 'Inner'],
        [100, 'm_Name', 'Red'],
        [102, 'm_Color.g', 0],
      ]),
    ),
    'B.prefab': button,
  });
  assert.equal(root.find('Red/Label').text.text, 'Outer');
  assert.deepEqual(root.find('Red').image.color, [1, 0, 1, 1]);
});

test('overrides grow a list, skip what lies past it, and cannot reach prototypes or take the memory', async () => {
  const path = 'm_OnClick.m_PersistentCalls.m_Calls.Array';
  const methodsAfter = async (...changes) => {
    const scene = sceneWith(
      'B.prefab',
      101,
      changes.map((change) => [103, ...change]),
    );
    return (await imported({ 'A.unity': scene, 'B.prefab': button })).root.find('Button').button
      .onClick;
  };
  const named = (index, name) => [`${path}.data[${index}].m_MethodName`, name];
  assert.deepEqual(await methodsAfter([`${path}.size`, 2], named(1, 'Second'), named(5, 'Stale')), [
    'First',
    'Second',
  ]);
  assert.deepEqual(await methodsAfter([`${path}.size`, 0]), []);
  assert.ok(
    (await methodsAfter([`${path}.size`, 2e9], ['m_OnClick.__proto__.polluted', 1])).length < 100,
  );
  assert.equal({}.polluted, undefined);
});

test('objects and components are removed from an instance, and added to it in order', async () => {
  const added = (id, insertIndex) => ({
    targetCorrespondingSourceObject: ref(101, 'B.prefab'),
    insertIndex,
    addedObject: ref(id),
  });
  const more = {
    m_RemovedComponents: [ref(103, 'B.prefab')],
    m_RemovedGameObjects: [ref(300, 'B.prefab')],
    m_AddedGameObjects: [added(501, 0), added(701, -1), added(601, -1)],
  };
  const children = [
    [600, 'Last'],
    [700, 'Later'],
    [500, 'First'],
  ].map(([id, name]) => gameObject({ id, name }, 6000));
  const scene = sceneWith(
    'B.prefab',
    101,
    [],
    more,
    children,
    stripped(1, 6002, 5000, 100),
    component(800, 6002, 'CanvasGroup', { m_Alpha: 0.5 }),
  );
  const node = (await imported({ 'A.unity': scene, 'B.prefab': button })).root.find('Button');
  assert.deepEqual(namesIn(node), ['First', 'Label', 'Later', 'Last']);
  assert.deepEqual([!!node.button, node.canvasGroup.alpha], [false, 0.5]);
});

test('older files order added children by m_RootOrder, and have other names for an instance', async () => {
  const children = [
    [600, 3],
    [700, 1],
  ].map(([id, m_RootOrder]) =>
    gameObject({ id, name: `${m_RootOrder}`, rect: { m_RootOrder } }, 6000),
  );
  const scene = sceneWith('B.prefab', 101, [], {}, children)
    .replace('PrefabInstance:', 'Prefab:')
    .replace('m_SourcePrefab', 'm_ParentPrefab')
    .replace('m_PrefabInstance', 'm_PrefabInternal')
    .replace('m_CorrespondingSourceObject', 'm_PrefabParentObject');
  const old =
    button.replaceAll('- component:', '- 114:') +
    documentOf(1001, 100100000, 'Prefab', { m_ParentPrefab: ref(0), m_IsPrefabParent: 1 });
  const { root } = await imported({ 'A.unity': scene, 'B.prefab': old });
  assert.deepEqual(namesIn(root.find('Button')), ['Label', '1', 'Icon', '3']);
});

test('a missing prefab keeps its name, place and added children, and is reported', async () => {
  const changes = [
    [100, 'm_Name', 'Lost'],
    [101, 'm_Pivot.x', 0],
  ];
  const { nodes, notes } = await imported({
    'A.unity': sceneWith('B.prefab', 101, changes, {}, gameObject({ name: 'Kept' }, 6000)),
  });
  assert.deepEqual(nodes, [{ name: 'Lost', pivot: [0, 0.5], children: [{ name: 'Kept' }] }]);
  assert.deepEqual(notes, [
    `asset | Canvas/Lost | prefab ${guidOf('B.prefab')} is not in the project`,
  ]);
});

test('prefabs that contain themselves, or multiply past the limit, are refused', async () => {
  const holding = (path, count) =>
    unityFile(
      gameObject({ id: 100 }),
      Array.from({ length: count }, (_, index) => instance(5000 + index, path, 101)),
    );
  await assert.rejects(
    imported({ 'A.prefab': holding('B.prefab', 1), 'B.prefab': holding('A.prefab', 1) }),
    /contains itself: A.prefab > B.prefab > A.prefab/,
  );
  const levels = Array.from({ length: 12 }, (_, level) => [
    `${level}.prefab`,
    holding(`${level + 1}.prefab`, 10),
  ]);
  await assert.rejects(imported(Object.fromEntries(levels)), /limit of 200,000 game objects/);
});

test('a loop of parents is refused, and so is a tree past the deepest that loads', async () => {
  const loop = unityFile(
    canvas([]),
    gameObject({ id: 100, name: 'Snake' }, 201),
    gameObject({ id: 200 }, 101),
  );
  await assert.rejects(
    imported({ 'A.unity': loop }),
    /A.unity is damaged: Snake is its own ancestor/,
  );
  const chain = Array.from({ length: 1100 }, (_, level) =>
    gameObject({ id: 20 + 10 * level }, 11 + 10 * level),
  );
  const { scene } = await imported({ 'A.unity': unityFile(canvas([]), chain.slice(0, 998)) });
  assert.equal(formatScene(scene).match(/"name"/g).length, 999);
  await assert.rejects(
    imported({ 'A.unity': unityFile(canvas([]), chain) }),
    /limit of 1,000 levels/,
  );
});
