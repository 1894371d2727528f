// Imported clips and controllers, at given times. Between flat keys a value follows 3u² − 2u³,
// which is 5/32 at a quarter of the way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bindMethods } from 'tenter';
import { click } from '../support/headless.js';
import {
  animator,
  clip,
  clipRef,
  controller,
  curve,
  keys,
  machine,
  playing,
  state,
  transition,
} from './animation-files.js';
import {
  call,
  calls,
  documentOf,
  gameObject,
  imported,
  importedCanvas,
  png,
  ref,
  unityFile,
  xy,
} from './unity-files.js';

function near(actual, expected, within = 1e-4) {
  const [a, b] = [[actual].flat(), [expected].flat()];
  assert.ok(
    b.every((value, at) => Math.abs(a[at] - value) < within),
    `${a} is not ${b}`,
  );
}

const xyz = (x, y, z) => ({ x, y, z });
const rise = (path, type, attribute, to) => curve(path, type, attribute, [0, 0], [1, to]);
const held = (name, x) => clip(name, 1, [curve('', 224, 'm_AnchoredPosition.x', [0, x])]);

test('each kind of curve has its value at a quarter of the way', async () => {
  const vector = (to) => [{ curve: keys([0, xyz(0, 0, 0)], [1, to]), path: '' }];
  const sprites = [0, 0.2].map((time, at) => ({ time, value: ref(21300000, `${at}.png`) }));
  const { ui, root, notes } = await importedCanvas(
    [
      {
        Animator: animator(),
        CanvasGroup: {},
        Image: { m_Type: 3 },
        Outline: {},
        children: [
          { name: 'A/B', TextMeshProUGUI: {} },
          { name: 'List', VerticalLayoutGroup: {}, Text: {} },
        ],
      },
    ],
    {
      ...playing(
        1,
        [
          rise('', 224, 'm_AnchoredPosition.y', 32),
          rise('', 224, 'm_SizeDelta.x', 64),
          rise('', 225, 'm_Alpha', 1),
          rise('', 'Image', 'm_FillAmount', 1),
          rise('', 'Image', 'm_Color.g', 1),
          rise('', 'Outline', 'm_EffectDistance.x', 32),
          rise('A/B', 'TextMeshProUGUI', 'm_fontColor.a', 1),
          rise('A/B', 'TextMeshProUGUI', 'm_fontSize', 64),
          rise('List', 'Text', 'm_FontData.m_FontSize', 96),
          rise('List', 'VerticalLayoutGroup', 'm_Padding.m_Top', 32),
          curve('List', 1, 'm_IsActive', [0, 1, { outSlope: 'Infinity' }], [0.5, 0]),
        ],
        {
          m_ScaleCurves: vector(xyz(32, 64, 1)),
          m_EulerCurves: vector(xyz(0, 32, 640)),
          m_PPtrCurves: [{ ...curve('', 'Image', 'm_Sprite'), curve: sprites }],
        },
      ),
      '0.png': png(2, 2),
      '1.png': png(2, 2),
    },
  );
  const [node] = root.children;
  const [label, list] = node.children;
  ui.frame(0.25);
  near([node.anchoredPosition[1], node.sizeDelta[0], ...node.localScale], [5, 10, 5, 10]);
  near([node.rotation, node.transform3D.rotationY], [100, -5]);
  const shares = [node.canvasGroup.alpha, node.image.fillAmount, node.image.color[1]];
  near([...shares, label.text.color[3]], Array(4).fill(5 / 32));
  near(
    [label.text.fontSize, list.text.fontSize, list.verticalLayoutGroup.padding.top],
    [10, 15, 5],
  );
  near(node.effects[0].outline.effectDistance, [5, -1]);
  assert.deepEqual([node.image.sprite, list.active, notes], ['1', true, []]);
  ui.frame(0.3);
  assert.equal(list.active, false);
});

test('slopes, steps, weights and quaternions are followed', async () => {
  const turn = (degrees) => {
    const half = (degrees * Math.PI) / 360;
    return { x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) };
  };
  const weighted = [
    [0, 0, { weightedMode: 2, outWeight: 1 }],
    [1, 80, { weightedMode: 1, inWeight: 0 }],
  ];
  const { ui, root } = await importedCanvas(
    [{ Animator: animator() }],
    playing(
      1,
      [
        curve('', 224, 'm_AnchoredPosition.x', [0, 0, { outSlope: 80 }], [1.75, 0]),
        curve('', 224, 'm_AnchoredPosition.y', [0, 7], [1, 9, { inSlope: '-Infinity' }]),
        curve('', 224, 'm_SizeDelta.x', ...weighted),
      ],
      { m_RotationCurves: [{ curve: keys([0, turn(170)], [1.75, turn(210)]), path: '' }] },
    ),
  );
  ui.frame(0.875);
  // Half way, an out slope adds an eighth of itself times the span. The Bézier's times are
  // 0, 1, 1, 1 and its values 0, 0, 80, 80, so its middle is at 0.875 s and 40.
  const [node] = root.children;
  near([...node.anchoredPosition, node.sizeDelta[0], node.rotation], [17.5, 7, 40, 190], 0.01);
});

test('each curve that cannot be carried is reported, and the rest play', async () => {
  const { ui, root, notes } = await importedCanvas(
    [
      {
        Animator: animator(),
        Image: {},
        'Glow.cs': {},
        VerticalLayoutGroup: { m_ChildControlHeight: 0 },
        children: [{ name: 'Row', rect: { m_AnchoredPosition: xy(50, -50) } }],
      },
    ],
    {
      ...playing(1, [
        rise('Gone', 224, 'm_SizeDelta.x', 1),
        rise('', 'Image', 'material._Glow', 1),
        rise('', 'Text', 'm_Color.r', 1),
        { ...rise('', 114, 'power', 1), script: ref(11500000, 'Glow.cs') },
        rise('Row', 224, 'm_SizeDelta.x', 1),
        rise('Row', 224, 'm_SizeDelta.y', 32),
        curve('Row', 224, 'm_AnchoredPosition.x', [0, 18], [1, 50]),
      ]),
      'Glow.cs': '',
    },
  );
  assert.deepEqual(
    notes.slice(1).map((note) => note.split(' | ')[2].replace('Play: the curve ', '')),
    [
      'm_SizeDelta.x of Gone was left out, as there is no such object',
      'material._Glow was left out, as Tenter cannot animate it',
      'm_Color was left out, as the object has no such component',
      'power was left out, as its component did not come across',
      'm_SizeDelta.x of Row was left out, as layout decides it',
      'a position that layout decides is animated as an offset from it',
    ],
  );
  ui.frame(0.25);
  const row = root.find('Node/Row');
  near([row.sizeDelta[1], ...row.offset], [5, -27, 0]);
});

const places = { 'A.anim': held('A', 10), 'B.anim': held('B', 20), 'C.anim': held('C', 30) };

test('parameters, inner machines, exits and fades lead from state to state', async () => {
  const { ui, root, notes } = await importedCanvas([{ Animator: animator() }], {
    ...places,
    'A.controller': controller({ open: 'bool', level: 'int', done: 'trigger' }, [
      machine(1, [2], { m_ChildStateMachines: [{ m_StateMachine: ref(5) }] }),
      machine(5, [3, 4], { m_EntryTransitions: [ref(12)] }),
      state(2, 'Shut', 'A', [10, 11]),
      state(3, 'Low', 'B', [13]),
      state(4, 'High', 'C', [14]),
      transition(10, 4, [['open']], { m_Mute: 1 }),
      transition(11, 0, [['open']], { m_DstStateMachine: ref(5) }),
      transition(12, 4, [['level', 3, 2]]),
      transition(13, 0, [['done']], { m_IsExit: 1 }),
      transition(14, 3, [], { m_HasExitTime: 1, m_ExitTime: 0.5, m_TransitionDuration: 0.4 }),
    ]),
  });
  const [node] = root.children;
  const after = (seconds) => {
    for (let step = 0; step <= seconds * 100; step++) ui.frame(step ? 0.01 : 0);
    return node.anchoredPosition[0];
  };
  assert.equal(after(0), 10);
  node.animator.set('open', true);
  assert.equal(after(0.1), 20);
  node.animator.set('open', false);
  node.animator.set('done');
  assert.equal(after(0.1), 10);
  node.animator.set('level', 3);
  node.animator.set('open', true);
  assert.equal(after(0.4), 30);
  near(after(0.3), 25, 0.6);
  assert.deepEqual([after(0.4), notes], [20, []]);
});

test('an override controller swaps clips, and a second layer has its weight', async () => {
  const base = controller(
    {},
    [machine(1, [2]), state(2, 'One', 'A'), machine(5, [6]), state(6, 'Two', 'C')],
    { m_Name: 'Over', m_StateMachine: ref(5), m_DefaultWeight: 0.5 },
    { m_Name: 'Sway', m_StateMachine: ref(5), m_BlendingMode: 1 },
  );
  const m_Clips = [{ m_OriginalClip: clipRef('A'), m_OverrideClip: clipRef('B') }];
  const { root, notes } = await importedCanvas(
    [{ Animator: { m_Controller: ref(22100000, 'B.overrideController') } }],
    {
      ...places,
      'A.controller': base,
      'B.overrideController': unityFile(
        documentOf(221, 22100000, 'AnimatorOverrideController', { ...animator(), m_Clips }),
      ),
    },
  );
  near(root.children[0].anchoredPosition, [25, 0]);
  assert.deepEqual(notes, ['animation | Canvas/Node | the additive layer Sway was left out']);
});

test("a control's Animation transition follows its own trigger names", async () => {
  const m_AnimationTriggers = { m_NormalTrigger: 'Rest', m_HighlightedTrigger: 'Over' };
  const { ui, root } = await importedCanvas(
    [{ Animator: animator(), Image: {}, Button: { m_Transition: 3, m_AnimationTriggers } }],
    {
      ...places,
      'A.controller': controller({ Rest: 'trigger', Over: 'trigger' }, [
        machine(1, [2, 3], { m_AnyStateTransitions: [ref(10), ref(11)] }),
        state(2, 'Rest', 'A'),
        state(3, 'Over', 'B'),
        transition(10, 2, [['Rest']]),
        transition(11, 3, [['Over']]),
      ]),
    },
  );
  const xAfter = (act) => {
    act();
    ui.frame(0.1);
    return root.children[0].anchoredPosition[0];
  };
  assert.equal(
    xAfter(() => ui.input.pointer('move', 400, 300)),
    20,
  );
  assert.equal(
    xAfter(() => ui.input.pointer('move', 0, 0)),
    10,
  );
  assert.equal(
    xAfter(() => ui.select(root.children[0])),
    20,
  );
});

test('saved calls drive an Animator above the canvas, whose events reach bound methods', async () => {
  const events = { m_Events: [{ time: 0.1, functionName: 'Thud', data: 'soft', intParameter: 2 }] };
  const press = (...list) => ({ Image: {}, Button: { m_OnClick: calls(...list) } });
  const children = [
    { name: 'Panel' },
    press(call(102, 'SetTrigger', 'go'), call(102, 'Play', 'No')),
  ];
  const { ui, root, notes } = await imported({
    'A.unity': unityFile(
      gameObject({
        id: 100,
        transform: {},
        Animator: animator(),
        children: [
          { name: 'Sun', transform: {} },
          { name: 'HUD', Canvas: {}, GraphicRaycaster: {}, children },
        ],
      }),
    ),
    'A.controller': controller({ go: 'trigger' }, [
      machine(1, [2, 3]),
      state(2, 'Idle', null, [10]),
      state(3, 'Go', 'Go'),
      transition(10, 3, [['go']]),
    ]),
    'Go.anim': clip(
      'Go',
      1,
      [rise('Sun', 108, 'm_Intensity', 1), rise('HUD/Panel', 224, 'm_Pivot.x', 32)],
      events,
    ),
  });
  const heard = [];
  bindMethods(root, { Thud: (data) => heard.push(data) });
  click(ui, [400, 300]);
  ui.frame(0);
  ui.frame(0.25);
  near(root.find('Panel').pivot, [5, 0.5]);
  assert.deepEqual(heard, [{ stringParameter: 'soft', floatParameter: 0, intParameter: 2 }]);
  assert.deepEqual(
    notes.map((note) => note.split(' | ')[2]),
    [
      'an animation event calls Thud()',
      'the call Play("No") of Node was left out, as the controller has no such state',
    ],
  );
});

test('a legacy Animation plays by itself in its wrap mode, and a button plays another clip', async () => {
  const legacy = { m_Legacy: 1, m_WrapMode: 4 };
  const { ui, root } = await importedCanvas(
    [
      {
        id: 100,
        Animation: { m_Animation: clipRef('Sway'), m_Animations: [clipRef('Sway'), clipRef('C')] },
      },
      { Image: {}, Button: { m_OnClick: calls(call(102, 'Play', 'C')) } },
    ],
    {
      ...places,
      'Sway.anim': clip('Sway', 9, [rise('', 224, 'm_AnchoredPosition.x', 32)], legacy),
    },
  );
  ui.frame(1.75);
  near(root.children[0].anchoredPosition, [5, 0]);
  click(ui, [400, 300]);
  ui.frame(0.1);
  near(root.children[0].anchoredPosition, [30, 0]);
});

test('a controller or clip that cannot be read costs only itself', async () => {
  const { notes, nodes } = await importedCanvas(
    [{ Animator: animator('Empty.controller') }, { Animator: animator() }],
    { 'Empty.controller': '', 'A.controller': playing(1, [])['A.controller'] },
  );
  assert.deepEqual(
    nodes.map((node) => 'animator' in node),
    [false, true],
  );
  assert.match(
    notes.join('\n'),
    /Empty.controller is empty.*\n.*animation clip \w+ is not in the project$/,
  );
});
