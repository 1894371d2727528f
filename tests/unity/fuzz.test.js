// Seeded damage to projects. Each is refused clearly, or gives scenes that load and run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { embedFiles, formatTypes, importUnity } from 'tenter/unity';
import { assertClear, forSeeds, fuzzer } from '../headless/fuzzing.js';
import { centerOf, click } from '../support/headless.js';
import {
  animator,
  clip,
  controller,
  curve,
  keys,
  machine,
  state,
  transition,
} from './animation-files.js';
import {
  call,
  calls,
  canvas,
  documentOf,
  gameObject,
  instance,
  png,
  project,
  ref,
  stripped,
  unityFile,
  xy,
} from './unity-files.js';

const junk = [
  ...[
    '',
    '-1',
    '1e99',
    'NaN',
    '7',
    '0.5',
    '[]',
    '{}',
    'x: y',
    '"',
    'Infinity',
    '-Infinity',
    '1e-40',
  ],
  ...[
    '{fileID: 11}',
    '{fileID: 102}',
    '{fileID: 1}',
    '{fileID: 2}',
    '__proto__',
    '../..',
    '0',
    '1',
  ],
];

/** Changes about `count` lines of a text file, or bytes of another. */
function damage(path, content, count, { pick, oneIn }) {
  if (/\.(png|tga|psd)$/.test(path)) {
    const bytes = content.map((byte) =>
      oneIn(content.length / count) ? pick(0, 1, 3, 128, 255) : byte,
    );
    return oneIn(10) ? bytes.subarray(0, pick(...bytes.keys())) : bytes;
  }
  const changes = [
    () => '',
    (line) => `${line}\n${line}`,
    (line) => line.replace(/(?<=: )[^,}]*(?=[^:]*$)/, pick(...junk)),
    (line) => line.replace(/(?<=: )[^,{}]*/g, (value) => (oneIn(4) ? pick(...junk) : value)),
  ];
  const lines = `${content}`.split('\n');
  const changed = lines.map((line) =>
    oneIn(lines.length / count) ? pick(...changes)(line) : line,
  );
  return Buffer.from(changed.join('\n'));
}

async function fuzz(seeds, assets, paths) {
  const whole = project(assets);
  const ui = await createUI({ width: 100, height: 100 });
  const reported = [];
  ui.on('error', (error) => reported.push(error));
  let loaded = 0;
  await forSeeds(seeds, async (seed) => {
    const random = fuzzer(seed);
    const files = new Map(whole);
    for (const path of paths) files.set(path, damage(path, files.get(path), 1.5, random));
    const result = await importUnity(files).catch(assertClear);
    for (const scene of result?.scenes ?? []) {
      const root = await ui.load(embedFiles(scene));
      for (const node of root.children)
        click(
          ui,
          centerOf(node).map((at) => at % 100 || 0),
        );
      for (const seconds of [0, 0.3, 5]) ui.frame(seconds);
      root.destroy();
      formatTypes(scene.scene);
      loaded++;
    }
    reported.splice(0).forEach(assertClear);
  });
  assert.ok(loaded > seeds / 3, `${loaded} loaded`);
}

test('scenes, prefabs and sprites’ settings', () => {
  const part = {
    id: 100,
    rect: { m_Pivot: xy(0, 1) },
    Image: { m_Sprite: ref(21300000, 'a.png'), m_Type: 1 },
    Slider: { m_FillRect: ref(201), m_Value: 1 },
    children: [{ id: 200, TextMeshProUGUI: { m_text: 'a', m_fontSize: 9, m_fontStyle: 1 } }],
  };
  const assets = {
    'A.unity': unityFile(
      canvas([6000], { CanvasScaler: { m_ScaleFactor: 2 } }),
      instance(5000, 'B.prefab', 11, [[101, 'm_Pivot.x', 1]]),
      stripped(224, 6000, 5000, 101),
    ),
    'B.prefab': unityFile(gameObject(part)),
    'a.png': [png(8, 8), { spritePixelsToUnits: 50, spriteBorder: { x: 1, y: 1, z: 1, w: 1 } }],
  };
  return fuzz(300, assets, ['A.unity', 'B.prefab', 'a.png.meta']);
});

test('clips and controllers', () => {
  const weighted = { inSlope: 2, outSlope: -1, weightedMode: 3, inWeight: 0.2, outWeight: 0.9 };
  const vector = (z) => [
    { curve: keys([0, { x: 1, y: 1, z: 0 }], [1, { x: 2, y: 1, z }]), path: '' },
  ];
  const sprite = { time: 0.2, value: ref(21300000, 'a.png') };
  const open = clip(
    'Open',
    1,
    [
      curve('', 224, 'm_AnchoredPosition.x', [0, 0, weighted], [0.5, 9, weighted], [1, 3]),
      curve('Child', 'Image', 'm_Color.a', [0, 0], [1, 1, { inSlope: 'Infinity' }]),
      curve('Child', 1, 'm_IsActive', [0, 1], [0.5, 0]),
    ],
    {
      loop: 1,
      m_ScaleCurves: vector(1),
      m_EulerCurves: vector(90),
      m_PPtrCurves: [{ ...curve('Child', 'Image', 'm_Sprite'), curve: [sprite] }],
      m_Events: [{ time: 0.1, functionName: 'Landed', data: 'a', floatParameter: 1 }],
    },
  );
  const timed = {
    m_HasExitTime: 1,
    m_ExitTime: 0.5,
    m_TransitionDuration: 0.2,
    m_TransitionOffset: 0,
  };
  const documents = [
    machine(1, [2, 3], {
      m_AnyStateTransitions: [ref(12)],
      m_ChildStateMachines: [{ m_StateMachine: ref(5) }],
    }),
    machine(5, [4]),
    state(2, 'Open', 'Open', [10], { m_Speed: 1, m_WriteDefaultValues: 0 }),
    state(3, 'Shut', 'Open', [11], { m_Speed: -1 }),
    state(4, 'Inner', null, [13]),
    transition(10, 3, [], timed),
    transition(11, 0, [['n', 4, 1]], { m_DstStateMachine: ref(5) }),
    transition(12, 2, [['go']], { m_CanTransitionToSelf: 1 }),
    transition(13, 0, [['isOn', 2]], { m_IsExit: 1 }),
  ];
  const upper = { m_Name: 'Upper', m_StateMachine: ref(5), m_DefaultWeight: 0.5 };
  const node = { Animator: animator(), children: [{ name: 'Child', Image: {} }] };
  const assets = {
    'A.unity': unityFile(canvas([node])),
    'A.controller': controller({ go: 'trigger', isOn: 'bool', n: 'float' }, documents, upper),
    'Open.anim': open,
    'a.png': png(8, 8),
  };
  return fuzz(300, assets, ['A.controller', 'Open.anim']);
});

test('saved calls and text styles', () => {
  const onClick = calls(
    call(200, 'SetActive', false),
    call(202, 'set_text', 'b'),
    call(202, 'set_fontSize', 20),
    call(102, 'set_sprite', ref(21300000, 'a.png')),
    call(103, 'Buy', 3),
  );
  const label = {
    m_text: '<style=H1>a<style="Loop">b</style>',
    m_StyleSheet: ref(11400000, 'Own.asset'),
    m_TextStyleHashCode: 7,
  };
  const style = (m_Name, m_OpeningDefinition) => ({
    ...{ m_Name, m_HashCode: 7, m_OpeningDefinition, m_ClosingDefinition: '</b>' },
  });
  const m_StyleList = [style('H1', '<b>'), style('Loop', '<style=Loop><style=H1>')];
  const assets = {
    'A.unity': unityFile(
      canvas([
        { id: 200, TextMeshProUGUI: label },
        { id: 100, Image: {}, Button: { m_OnClick: onClick } },
      ]),
    ),
    'Own.asset': unityFile(documentOf(114, 11400000, 'MonoBehaviour', { m_StyleList })),
    'a.png': png(8, 8),
  };
  return fuzz(300, assets, ['A.unity', 'Own.asset']);
});

test('TGA, PSD and PNG files', () => {
  const [size, zeros] = [[0, 0, 0, 2], Array(8).fill(0)];
  const pictures = {
    'a.tga': [0, 0, 10, 0, ...zeros, 2, 0, 2, 0, 32, 40, 0, 1, 2, 3, 4, 130, 5, 6, 7, 8],
    'b.psd': [
      ...[...Buffer.from('8BPS'), 0, 1, ...zeros.slice(1), 3, ...size, ...size, 0, 8, 0, 3],
      ...[...zeros, 0, 0, 0, 0, 0, 1, ...Array(6).fill([0, 2]), ...Array(6).fill([255, 9])].flat(),
    ],
    'c.png': png(2, 2),
  };
  const paths = Object.keys(pictures);
  const assets = {
    'A.unity': unityFile(
      canvas(paths.map((path) => ({ Image: { m_Sprite: ref(21300000, path) } }))),
    ),
    ...Object.fromEntries(paths.map((path) => [path, Buffer.from(pictures[path])])),
  };
  return fuzz(300, assets, paths);
});
