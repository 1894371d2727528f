import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  Activity,
  createRef,
  StrictMode,
  Suspense,
  startTransition,
  use,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import {
  createPortal,
  createRoot,
  flushSync,
  Node,
  useAssets,
  useFrame,
  useUI,
} from 'tenter/react';
import { centerOf, click, load, png, rectOf, runFrames } from '../support/headless.js';
import { randomDescriptions, templates } from '../support/random-descriptions.js';
import { Boundary, h, mount, nextTask, until } from '../support/react.js';

const names = (node) => node.children.map(({ name }) => name).join(' ');
const named = (name, props, ...children) => h(Node, { name, ...props }, ...children);

test('random sequences of renders equal a fresh add', async () => {
  const sprites = Object.fromEntries(
    ['a', 'b', 'big', 'disc'].map((name) => [name, { src: png(8, 8) }]),
  );
  const element = (description) => {
    if (!description) return description;
    const { children, ...props } = description;
    return h(Node, props, ...children.map(element));
  };
  const subtree = (node) => [node, ...node.children.flatMap(subtree)];
  const stateOf = (node) => [
    node.toJSON(),
    subtree(node)
      .filter((each) => each.activeInHierarchy)
      .map(rectOf),
  ];
  for (let seed = 0; seed < 6 * Number(process.env.TENTER_FUZZ ?? 1); seed++) {
    const { first, next } = randomDescriptions(seed);
    const { root, render } = await mount(null, { sprites, templates });
    const other = await load([], { sprites, templates });
    let description = first();
    for (let step = 0; step < 8; step++) {
      render(element(description));
      const added = other.root.add(description);
      assert.deepEqual(stateOf(root.children[0]), stateOf(added), `seed ${seed}, step ${step}`);
      added.destroy();
      description = next(description);
    }
  }
});

test('keyed nodes move, and what React did not make or describe is left alone', async () => {
  const view = (order) => [...order].map((key) => named(key, { key, sizeDelta: [5, 5] }));
  const { ui, root, tree, render } = await mount(view('abc'), {
    children: [{ name: 'Own' }],
    root: { canvasGroup: { alpha: 0.5 } },
  });
  const c = root.find('c').set({ rotation: 9, image: {} });
  c.add({ name: 'Mine' });
  render(view('cxa'));
  assert.deepEqual(
    [names(root), c.rotation, c.image.enabled, names(c), root.canvasGroup.alpha],
    ['Own c x a', 9, true, 'Mine', 0.5],
  );
  ui.frame();
  render(view('cxa'));
  assert.equal(ui.stats.layoutPasses, 0);
  tree.unmount();
  assert.equal(names(root), 'Own');
  assert.throws(() => tree.render(null), /unmounted/);
});

test('state that a click sets is there before the next frame, under StrictMode', async () => {
  function Counter() {
    const [count, setCount] = useState(0);
    return named(`${count}`, { image: {}, on: { pointerClick: () => setCount(count + 1) } });
  }
  const { ui, root } = await mount(h(StrictMode, null, h(Counter)));
  for (const expected of ['1', '2']) {
    click(ui, [400, 300]);
    await Promise.resolve();
    assert.equal(names(root), expected);
  }
  assert.equal(ui.stats.nodes, 2);
});

test('a ref has its node, laid out, in a layout effect', async () => {
  const widths = [];
  function Measured() {
    const ref = useRef(null);
    useLayoutEffect(() => void widths.push(ref.current.rect.width));
    return h(
      Node,
      { sizeDelta: [70, 9] },
      h(Node, { ref, anchorMin: [0, 0], anchorMax: [1, 1], sizeDelta: [0, 0] }),
    );
  }
  await mount(h(Measured));
  assert.deepEqual(widths, [70]);
});

for (const kind of ['ref', 'path']) {
  test(`a reference by ${kind} follows a node that mounts later, is replaced, or goes`, async () => {
    const ref = createRef();
    const view = (key, graphic = kind === 'ref' ? ref : '../Mark') =>
      h(
        Node,
        null,
        named('Toggle', { toggle: { graphic } }),
        key && named('Mark', { key, ref, image: {} }),
      );
    const { root, render } = await mount(view('first'));
    for (const key of ['first', 'second', false, 'third']) {
      render(view(key));
      assert.equal(root.find('**/Toggle').toggle.graphic, root.find('**/Mark'));
    }
    render(view('third', null));
    assert.equal(root.find('**/Toggle').toggle.graphic, null);
  });
}

test('a reference follows a ref that is set by hand', async () => {
  const ref = createRef();
  function Mark(props) {
    const inner = useRef(null);
    useImperativeHandle(props.ref, () => inner.current);
    return named('Mark', { ref: inner });
  }
  const { root } = await mount(
    h(Node, null, named('Go', { button: { navigation: { selectOnUp: ref } } }), h(Mark, { ref })),
  );
  assert.equal(root.find('**/Go').button.navigation.selectOnUp, root.find('**/Mark'));
});

test('a control has its parts before it first reacts', async () => {
  const ref = createRef();
  const content = {
    ref,
    anchorMin: [0, 1],
    anchorMax: [0, 1],
    pivot: [0, 1],
    sizeDelta: [100, 900],
  };
  const { root } = await mount(
    named('View', { scrollRect: { content: ref, scrollOffset: [0, 200] } }, h(Node, content)),
  );
  assert.equal(root.find('View').scrollRect.scrollOffset[1], 200);
});

test('a value with a handler goes back when the state refuses the change', async () => {
  const view = (on) => named('T', { image: {}, toggle: { isOn: false }, on });
  const heard = [];
  const { ui, root, render } = await mount(
    view({ valueChanged: ({ value }) => heard.push(value) }),
  );
  click(ui, centerOf(root));
  await nextTask();
  assert.deepEqual([root.find('T').toggle.isOn, heard], [false, [true]]);
  render(view(undefined));
  click(ui, centerOf(root));
  await nextTask();
  assert.equal(root.find('T').toggle.isOn, true);
});

test('useFrame runs once a frame with the latest function, and its state shows in that frame', async () => {
  let seen;
  function Clock({ step }) {
    const [time, setTime] = useState(0);
    seen = useUI();
    useFrame(step ? (dt) => dt && setTime(time + step) : null);
    return named(`${time}`);
  }
  const view = (step) => h(StrictMode, null, h(Clock, { step }));
  const { ui, root, render } = await mount(view(1));
  for (const [step, expected] of [
    [1, '3'],
    [10, '33'],
    [0, '33'],
  ]) {
    render(view(step));
    runFrames(ui, 3);
    assert.equal(names(root), expected);
  }
  assert.equal(seen, ui);
});

test('useAssets suspends until its sprites are there, and a failure reaches a boundary', async () => {
  function Icon({ src }) {
    useAssets({ sprites: { icon: { src } } });
    return named('Icon', { image: { sprite: 'icon' } });
  }
  const view = (src) =>
    h(Boundary, null, h(Suspense, { fallback: named('Wait') }, h(Icon, { src })));
  const { root, render } = await mount(view(png(4, 4)));
  assert.equal(names(root), 'Wait');
  await until(() => names(root) === 'Icon');
  assert.equal(root.find('Icon').image.sprite, 'icon');
  render(view('data:image/png;base64,AAAA'));
  assert.deepEqual(
    root.children.map(({ active }) => active),
    [false, true],
  );
  await until(() => names(root) === 'Failed');
});

test('a render that React throws away makes no node', async () => {
  const never = new Promise(() => {});
  const Stuck = () => use(never);
  let setNext;
  function App() {
    const [isNext, set] = useState(false);
    setNext = set;
    return h(Suspense, null, isNext ? named('New', {}, named('Made'), h(Stuck)) : named('Old'));
  }
  const { ui, root } = await mount(h(App));
  startTransition(() => setNext(true));
  await nextTask();
  await nextTask();
  assert.deepEqual([names(root), ui.stats.nodes], ['Old', 2]);
});

test('a hidden Activity keeps its nodes, inactive', async () => {
  const view = (mode) => h(Activity, { mode }, named('Page'));
  const { root, render } = await mount(view('visible'));
  const page = root.find('Page');
  render(view('hidden'));
  assert.equal(page.active, false);
  render(view('visible'));
  assert.equal(page.active, true);
});

test('a bad prop is reported, and leaves its node as it was and the others running', async () => {
  const view = (rotation, child) =>
    h(
      Node,
      null,
      named('Bad', { pivot: [0, rotation.length ?? 0], rotation }, named(child)),
      named(`${child}2`),
    );
  const { root, tree, errors } = await mount(view(5, 'a'));
  tree.render(view('up', 'b'));
  assert.match(errors.join(), /^Canvas\/\[0\]\/Bad: rotation is "up"[^,]*, [^,]*$/);
  assert.deepEqual(root.find('[0]').toJSON().children, [
    { name: 'Bad', pivot: [0, 0], rotation: 5, children: [{ name: 'b' }] },
    { name: 'b2' },
  ]);
  tree.render(view(6, 'b'));
  assert.equal(root.find('**/Bad').rotation, 6);
});

test('a bad prop reaches an error boundary, on mounting or later', async () => {
  for (const first of [5, 'up']) {
    const view = (rotation) => h(Boundary, null, named('Bad', { rotation }));
    const { root, render } = await mount(view(first));
    render(view('up'));
    assert.match(root.find('Failed').text.text, /^Canvas\/Bad: rotation is "up"/);
    assert.equal(names(root), 'Failed');
  }
});

test('HTML, bare text and a wrong container are refused by name', async () => {
  const { ui, tree, errors } = await mount();
  tree.render(h('div'));
  tree.render(h(Node, null, 0));
  assert.match(errors[0], /<div> cannot be drawn/);
  assert.match(errors[1], /the child "0" is bare text/);
  assert.throws(() => createRoot(ui), /createRoot: the node is an object; expected a node/);
});

test('a portal puts its children under another node', async () => {
  const { root, render } = await mount(null, { children: [{ name: 'Layer' }] });
  const view = (isOpen) =>
    named('Page', {}, isOpen && createPortal(named('Popup'), root.find('Layer')));
  render(view(true));
  assert.equal(root.find('**/Popup').path, 'Canvas/Layer/Popup');
  render(view(false));
  assert.equal(root.find('**/Popup'), null);
});

test('a node or a whole UI may be destroyed under React', async () => {
  let setName;
  function App() {
    const [name, set] = useState('a');
    setName = set;
    useFrame(() => {});
    return h(Node, null, named(name));
  }
  const { ui, root, tree, errors } = await mount(h(App));
  root.find('**/a').destroy();
  const other = root.add({ name: 'Other' });
  flushSync(() => setName('b'));
  assert.equal(other.name, 'Other');
  ui.destroy();
  flushSync(() => setName('c'));
  tree.unmount();
  assert.deepEqual(errors, []);
});
