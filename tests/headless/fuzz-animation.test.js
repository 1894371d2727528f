// Clips, animators, timelines, particles, layers, masks, gestures and `update`, all at once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centerOf, load, rectOf, times } from '../support/headless.js';
import { assertClear, forSeeds, fuzzer, sprites, takeMemory } from './fuzzing.js';

/** Descriptions that are right, but for what `damaged` then does to them. */
function descriptions({ pick, oneIn, number }) {
  const some = (make, most = 3) => times(pick(...times(most, (count) => count + 1)), make);
  const seconds = () => (oneIn(15) ? pick(1e-9, 1e9, 1e-300) : pick(0, 0.05, 0.2, 1));
  const ease = () => pick('linear', 'outBack', 'inOutElastic');
  const clipName = () => pick('Open', 'Close');
  const values = {
    rotation: number,
    'offset.x': number,
    sizeDelta: () => [number(), number()],
    localScale: () => [number(), 1],
    active: () => !oneIn(4),
    'image.color': () => pick('red', [0, 1, 0, 0.5]),
    'image.sprite': () => pick('a', 'b', null),
    'canvasGroup.alpha': number,
    'layer.blur': () => pick(0, 4, 1e6),
  };

  function track() {
    const property = pick(...Object.keys(values));
    const isSmooth = ['rotation', 'offset.x'].includes(property);
    let time = 0;
    const key = () => {
      time += seconds();
      const slopes = { inSlope: number(), outSlope: number(), inWeight: pick(0, 1), outWeight: 1 };
      const shape = isSmooth ? pick({ step: true }, { ease: ease() }, slopes) : {};
      return { time, value: values[property](), ...shape };
    };
    return { ...(oneIn(3) && { path: 'A' }), property, keys: some(key) };
  }

  const clip = () => ({
    tracks: some(track),
    events: some(() => ({ time: seconds(), name: 'event', data: [1] })),
    loop: pick(false, true, 'pingPong'),
  });
  const stateName = () => pick('One', 'Two');
  const condition = () =>
    pick({ parameter: 'go' }, { parameter: 'isOn', equals: true }, { parameter: 'n', less: 1 });
  const transition = () => ({
    ...(!oneIn(3) && { from: stateName() }),
    to: stateName(),
    ...pick({ conditions: some(condition) }, { exitTime: seconds() }),
    ...{ duration: seconds(), offset: pick(0, 0.5, 1), interruptible: oneIn(2) },
  });
  const state = () => ({ clip: clipName(), speed: number(), writeDefaults: oneIn(2) });
  const layer = () => ({ states: { One: state(), Two: state() }, transitions: some(transition) });
  const controller = () => ({
    parameters: { go: 'trigger', isOn: oneIn(2), n: 0 },
    layers: some(layer, 2),
  });
  const particles = () => ({
    ...{ rate: Math.abs(number()), burst: pick(0, 9), maxParticles: 200, target: pick(null, '..') },
    ...{ lifetime: [0, seconds()], speed: [0, number()], spin: [0, number()], endSize: 40 },
  });
  const extras = [
    () => ({ animator: { controller: controller() } }),
    () => ({ animator: { controller: controller() }, button: { transition: 'animation' } }),
    () => ({ flipbook: { sprites: some(() => pick('a', 'b')), frameRate: Math.abs(number()) } }),
    () => ({ image: undefined, particles: particles() }),
    () => ({ layer: { blur: pick(0, 3), backdropBlur: pick(0, 9), shadowColor: '#0008' } }),
    () => ({ mask: { mode: pick('alpha', 'stencil'), invert: oneIn(2) } }),
    () => ({ gridLayoutGroup: {}, layoutTransition: { duration: seconds() } }),
    () => ({ scrollRect: { content: 'A', zoomRange: [0.5, 4] } }),
  ];
  const node = (depth) => ({
    image: {},
    canvasGroup: {},
    animations: { clips: { Open: clip(), Close: clip() }, autoplay: pick('', clipName()) },
    ...pick(...extras)(),
    children: [
      { name: 'A', image: {}, canvasGroup: {} },
      ...times(depth && pick(0, 2), (index) => ({ key: index + pick(0, 2), ...node(depth - 1) })),
    ],
  });
  const goal = () =>
    pick({ rotation: number() }, { offset: [number(), 0] }, { layer: { blur: 5 } });
  const options = (listener) => ({
    ...{ duration: seconds(), delay: seconds(), repeatDelay: seconds(), loop: pick(1, 1, 3) },
    ease: pick(ease(), [0.2, number(), 1, 0], { stiffness: 90, damping: 5 }, (t) => listener() + t),
    ...pick({}, { yoyo: true }, { from: goal() }, { onUpdate: listener }),
  });
  return { node, goal, options, seconds, clipName, stateName };
}

function callsOn(ui, root, random, tally) {
  const { pick, oneIn, number, subtree, damaged } = random;
  const { node: description, goal, options, seconds, clipName, stateName } = descriptions(random);
  const anyNode = () => pick(...subtree(root).filter((node) => node !== root && node.name !== 'A'));
  const playing = [];
  const keep = (handle) => handle && playing.push(handle);
  let depth = 0;
  const listener = () => {
    if (depth < 3 && oneIn(6)) call();
    return 0;
  };
  const touch = (node, id) => {
    const [x, y] = centerOf(node).map((at) => Math.min(Math.max(at, 0), 600) + pick(0, 30, -30));
    ui.input.pointer(pick('down', 'move', 'move', 'up', 'cancel'), x, y, { id, isTouch: true });
  };
  /** Outside listeners, and given memory, a refused change must leave what is saved as it was. */
  const atomically = (change) => {
    const before = root.toJSON();
    try {
      change();
      tally.accepted++;
    } catch (error) {
      tally.refused++;
      if (depth === 1 && !tally.lacksMemory) assert.deepEqual(root.toJSON(), before);
      throw error;
    }
  };
  const step = (node) => {
    const at = damaged({ at: pick(0, '<', '-=0.1', '+=0.2', '<0.1') });
    return pick(
      ['to', [node, anyNode()], damaged(goal()), { ...damaged(options(listener)), stagger: 0.1 }],
      ['value', 0, number(), { ...at, onUpdate: listener }],
      ['clip', node, clipName(), at],
      ['call', listener, at],
      ['wait', seconds()],
    );
  };

  const calls = [
    (node) => subtree(root).length < 40 && atomically(() => node.add(damaged(description(1)))),
    (node) => atomically(() => node.update(damaged(description(1)))),
    (node) => atomically(() => node.set(damaged({ ...description(0), children: undefined }))),
    (node) => subtree(root).length < 40 && root.add({ template: node }),
    (node) => oneIn(3) && node.destroy(),
    (node) => oneIn(3) && keep(node.exit(...pick([], [clipName()], [goal(), options(listener)]))),
    (node) => node.setParent(pick(root, anyNode())),
    (node) => Object.assign(node, { active: !oneIn(4) }),
    (node) => keep(node.tween(damaged(goal()), damaged(options(listener)))),
    (node) => keep(node.play(clipName(), damaged({ delay: seconds(), speed: number() }))),
    (node) => node.animations?.stop(),
    (node) => node.animator?.set(...damaged(pick(['go'], ['isOn', oneIn(2)], ['n', number()]))),
    (node) => node.animator?.play(...damaged([stateName(), seconds()])),
    (node) => node.flipbook && Object.assign(node.flipbook, { frame: number() }),
    (node) => node.particles?.[pick('emit', 'emit', 'clear')](number()),
    (node) => node.on(pick('animationEvent', 'pinch', 'longPress', 'pointerMove'), listener),
    (node) => times(3, () => touch(node, pick(1, 2, 3))),
    (node) => ui.input.pinch(pick(0.5, 2, number()), ...centerOf(node)),
    (node) => {
      const timeline = ui.timeline({ paused: oneIn(5) });
      keep(timeline);
      for (const [name, ...rest] of times(3, () => step(node))) timeline[name](...rest);
    },
    () => keep(ui.tween(...damaged([[0, 1], [number(), 2], options(listener)]))),
    () => {
      const methods = ['cancel', 'finish', 'pause', 'resume', 'seek', 'reverse', 'restart', 'play'];
      pick(...playing)?.[pick(...methods)]?.(seconds());
    },
    () => playing.length && Object.assign(pick(...playing), { speed: number() }),
    () => Object.assign(ui, { reducedMotion: oneIn(5) }),
    ...times(5, () => () => ui.frame(pick(1 / 60, 1 / 60, 0.3, 0, 600))),
  ];

  function call() {
    depth++;
    try {
      pick(...calls)(anyNode() ?? root.add(description(1)));
    } catch (error) {
      assertClear(error);
    } finally {
      depth--;
    }
  }
  return { call, playing };
}

test('any animation works or is refused clearly, saves, and ends with its UI', async () => {
  const tally = { accepted: 0, refused: 0 };
  await forSeeds(30, async (seed) => {
    const { ui, root } = await load([], { sprites });
    const reported = [];
    ui.on('error', (error) => reported.push(error));
    const random = fuzzer(seed);
    const { call, playing } = callsOn(ui, root, random, tally);
    times(300, call);
    for (const node of random.subtree(root)) assert.ok(!rectOf(node).some(Number.isNaN));
    const saved = JSON.stringify(root);
    (await ui.load(JSON.parse(saved))).destroy();

    const giveBack = seed % 4 === 3 && takeMemory(ui, (seed * 997) % 8000);
    tally.lacksMemory = !!giveBack;
    times(100, call);
    tally.lacksMemory = false;
    if (giveBack) giveBack();
    reported.forEach(assertClear);
    for (const each of ui.roots) each.destroy();
    assert.equal(ui.stats.nodes, 0);
    ui.destroy();
    await Promise.all(playing);
  });
  const { accepted, refused } = tally;
  assert.ok(accepted > refused / 3 && refused > accepted / 20, `${accepted} and ${refused}`);
});
