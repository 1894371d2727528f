import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { centerOf, runFrames, times } from '../support/headless.js';
import { finger, logging, middle, row, show, showList, view } from '../support/lists.js';

const rates = [30, 60, 144];
const pass = (ui, seconds, rate = 60) =>
  times(Math.round(seconds * rate), () => ui.frame(1 / rate));
const types = (log) => log.splice(0).map((entry) => entry.split(' ')[0]);

test('pointerMove bubbles with each move, pressed or not', async () => {
  const moves = [];
  const pointerMove = ({ position, delta }) => moves.push([...position, ...delta]);
  const { ui } = await show({ on: { pointerMove }, children: [row('Child')] });
  ui.input.pointer('move', 400, 300);
  ui.input.pointer('down', 400, 300);
  ui.input.pointer('move', 403, 301);
  ui.input.pointer('move', 10, 10);
  assert.deepEqual(moves, [
    [400, 300, 0, 0],
    [403, 301, 3, 1],
  ]);
});

test('longPress comes after half a second at any frame rate, in place of the click', async () => {
  for (const rate of rates) {
    const log = [];
    const { ui } = await show(row('Card', { button: {}, on: logging(log, 'longPress', 'click') }));
    const hold = (frames, x = 403) => {
      ui.input.pointer('down', ...middle, finger());
      ui.input.pointer('move', x, 300, finger());
      times(frames, () => ui.frame(1 / rate));
      ui.input.pointer('up', x, 300, finger());
      return types(log);
    };
    assert.deepEqual(
      [hold(rate / 2 - 1), hold(rate / 2), hold(rate * 2), hold(rate, 430)],
      [['click'], ['longPress'], ['longPress'], ['click']],
    );
  }
});

test('a node sets its own drag threshold, down to 0', async () => {
  for (const [dragThreshold, first] of [
    [0, 1],
    [10, 10],
    [25, 25],
  ]) {
    const dragged = [];
    const drag = ({ position }) => dragged.push(position[0] - 400);
    const { ui } = await show(row('Stick', { gestures: { dragThreshold }, on: { drag } }));
    ui.input.pointer('down', ...middle);
    times(30, (step) => ui.input.pointer('move', 401 + step, 300));
    assert.equal(dragged[0], first);
  }
});

test('with holdToDrag a swipe scrolls the list, and a held finger or a mouse drags the row', async () => {
  const log = [];
  const item = {
    button: {},
    gestures: { holdToDrag: 'touch' },
    on: logging(log, 'beginDrag', 'drag', 'endDrag', 'click'),
  };
  const { ui, offset } = await showList({ count: 100 }, { item, scrollRect: { inertia: false } });
  const swipe = (seconds, options) => {
    ui.input.pointer('down', ...middle, options);
    pass(ui, seconds);
    const whileResting = log.splice(0);
    for (const y of [320, 360]) ui.input.pointer('move', 400, y, options);
    pass(ui, 1);
    ui.input.pointer('up', 400, 360, options);
    return [whileResting, types(log), offset()];
  };
  assert.deepEqual(swipe(0.2, finger()), [[], [], 40]);
  assert.deepEqual(swipe(0.5, finger()), [['beginDrag 3'], ['drag', 'drag', 'endDrag'], 40]);
  assert.deepEqual(swipe(0), [[], ['beginDrag', 'drag', 'drag', 'endDrag'], 40]);
});

test('a dragged row keeps its node and its drag as it is moved through the list', async () => {
  const drag = ({ node, hit }) => node.parent.recycledList.moveItem(node.itemIndex, hit.itemIndex);
  const { ui, offset, nodeOf, content } = await showList(
    { count: 100 },
    { item: { on: { drag } } },
  );
  const first = nodeOf(0);
  ui.input.pointer('down', 400, 380);
  for (const y of [340, 300, 260]) {
    ui.input.pointer('move', 400, y);
    ui.frame(1 / 60);
  }
  assert.deepEqual([first.itemIndex, ui.raycast(400, 260) === first, offset()], [3, true, 0]);
  assert.deepEqual(
    content.children.map((node) => node.itemIndex),
    times(7, (index) => index),
  );
});

test('two fingers make a pinch, with its scale and rotation, and neither clicks', async () => {
  const log = [];
  const pinch = ({ phase, position, scale, deltaScale, rotation }) =>
    log.push([phase, ...position, scale, deltaScale, rotation]);
  const on = { pinch, click: () => log.push('click') };
  const { ui } = await show(row('Photo', { sizeDelta: [400, 400], button: {}, on }));
  ui.input.pointer('down', 400, 300, finger(1));
  ui.input.pointer('down', 450, 300, finger(2));
  ui.input.pointer('move', 500, 300, finger(2));
  ui.input.pointer('move', 400, 450, finger(2));
  ui.input.pointer('up', 400, 450, finger(2));
  ui.input.pointer('up', 400, 300, finger(1));
  assert.deepEqual(log, [
    ['begin', 425, 300, 1, 1, 0],
    ['move', 450, 300, 2, 2, 0],
    ['move', 400, 375, 3, 1.5, 90],
    ['end', 400, 375, 3, 1, 90],
  ]);
});

const map = (content) =>
  view(
    { sizeDelta: [1000, 1000], ...content },
    { scrollRect: { horizontal: true, zoomRange: [0.5, 3], scrollOffset: [300, 300] } },
  );

test('a pinch zooms a view about the point under the fingers, the same at any frame rate', async () => {
  for (const rate of rates) {
    const { ui, root, content } = await show(map());
    const grabbed = content.screenToLocal(380, 280);
    const touch = (action, centre, reach) => {
      ui.input.pointer(action, centre - reach, 280, finger(1));
      ui.input.pointer(action, centre + reach, 280, finger(2));
    };
    touch('down', 380, 20);
    for (let frame = 1; frame <= rate; frame++) {
      touch('move', 380 + (30 * frame) / rate, 20 + (60 * frame) / rate);
      ui.frame(1 / rate);
    }
    touch('up', 410, 80);
    pass(ui, 1, rate);
    assert.equal(root.find('View').scrollRect.zoom, 3);
    assertClose(content.screenToLocal(410, 280), grabbed, `at ${rate}`);
  }
});

test('a drag turns into a pinch and back without a jump', async () => {
  const { ui, content } = await show(map());
  ui.input.pointer('down', 380, 300, finger(1));
  for (const x of [360, 350]) ui.input.pointer('move', x, 300, finger(1));
  const grabbed = content.screenToLocal(350, 300);
  ui.input.pointer('down', 400, 300, finger(2));
  ui.input.pointer('move', 450, 300, finger(2));
  ui.input.pointer('up', 450, 300, finger(2));
  assertClose(content.screenToLocal(350, 300), grabbed, 'after the pinch');
  for (const x of [360, 390]) ui.input.pointer('move', x, 300, finger(1));
  assertClose(content.screenToLocal(380, 300), grabbed, 'after the drag');
});

test('a thumb on a slider and a finger beside it are no pinch', async () => {
  const children = [
    row('Slider', {
      sizeDelta: [900, 400],
      slider: { fillRect: 'Fill' },
      children: [{ name: 'Fill' }],
    }),
  ];
  const { ui, root } = await show(map({ children }));
  ui.input.pointer('down', 350, 250, finger(1));
  ui.input.pointer('move', 380, 250, finger(1));
  ui.input.pointer('down', 450, 250, finger(2));
  ui.input.pointer('move', 490, 250, finger(2));
  assert.equal(root.find('View').scrollRect.zoom, 1);
});

test('a view zooms by code within its range and its edges, and not without a range', async () => {
  const { ui, root, content } = await show(map());
  const { scrollRect } = root.find('View');
  const centre = content.screenToLocal(...middle);
  scrollRect.zoom = 2;
  assertClose(content.screenToLocal(...middle), centre, 'the centre');
  scrollRect.scrollOffset = [0, 0];
  assert.ok(ui.input.pinch(0.01, 490, 210));
  assert.deepEqual([scrollRect.zoom, ...scrollRect.scrollOffset], [0.5, 0, 0]);
  scrollRect.zoomRange = [1, 1];
  assert.equal(ui.input.pinch(2, ...middle), false);
  assert.throws(() => ui.input.pinch(0, ...middle), /scale is 0; expected a number above 0/);
  assert.throws(() => (scrollRect.zoomRange = [0, 2]), /zoomRange/);
});

test('a recycled list that is zoomed out binds the rows that come into view', async () => {
  const { ui, list } = await showList({ count: 1000 }, { scrollRect: { zoomRange: [0.25, 2] } });
  list.scrollToIndex(500, { alignment: 0 });
  runFrames(ui, 2);
  ui.input.pinch(0.25, 310, 400);
  runFrames(ui, 2);
  assert.deepEqual(
    [399, 201].map((y) => ui.raycast(310, y).itemIndex),
    [500, 519],
  );
});

test('a node is not held once another has taken its place under the pointer', async () => {
  const changes = [
    [() => {}, ['longPress', 'beginDrag']],
    [(root) => root.add({ image: {} }), []],
    [(root) => root.find('Card').set({ offset: [0, 90] }) && root.add({ image: {} }, 0), []],
    [(root) => root.find('Card').set({ offset: [0, 21] }), ['longPress', 'beginDrag']],
  ];
  for (const [change, expected] of changes) {
    const log = [];
    const on = logging(log, 'longPress', 'beginDrag', 'drag');
    const { ui, root } = await show(row('Card', { gestures: { holdToDrag: 'touch' }, on }));
    ui.input.pointer('down', ...middle, finger());
    change(root);
    pass(ui, 1);
    assert.deepEqual(types(log), expected);
  }
});

test('a thumb that rests on a joystick makes no pinch with a finger that lands before or after it', async () => {
  for (const order of [
    [1, 2],
    [2, 1],
  ]) {
    const log = [];
    const children = [
      row('Stick', { gestures: { dragThreshold: 0 }, on: logging(log, 'drag') }),
      row('Fire', { anchoredPosition: [0, 50], button: {}, on: logging(log, 'click') }),
    ];
    const { ui } = await show({ on: logging(log, 'pinch'), children });
    for (const id of order) ui.input.pointer('down', 400, 250 + 50 * id, finger(id));
    ui.input.pointer('up', 400, 350, finger(2));
    ui.input.pointer('move', 401, 300, finger(1));
    assert.deepEqual(types(log), ['click', 'drag']);
  }
});

test('a smooth scroll reaches its node as the view zooms', async () => {
  const pin = { name: 'Pin', anchoredPosition: [200, -150] };
  const { ui, root, content } = await show(map({ children: [pin] }));
  const node = root.find('View');
  node.scrollRect.scrollTo(content.find('Pin'), { smooth: true, alignment: 0.5 });
  node.tween({ scrollRect: { zoom: 2 } });
  pass(ui, 2);
  assertClose([node.scrollRect.zoom, ...centerOf(content.find('Pin'))], [2, ...middle], 'the pin');
});

test('zoom stays within its range, and keeps content mirrored and squashed', async () => {
  const { ui, root, content } = await show(map({ localScale: [-0.25, 0.125] }));
  const { scrollRect } = root.find('View');
  assert.deepEqual(content.localScale, [-0.5, 0.25]);
  ui.input.pinch(4, ...middle);
  assert.deepEqual([scrollRect.zoom, ...content.localScale], [2, -2, 1]);
  scrollRect.zoomRange = [0.5, 1];
  assert.deepEqual(content.localScale, [-1, 0.5]);
});

test('with reduced motion, a tween of a zoom jumps', async () => {
  const { ui, root } = await show(map());
  ui.reducedMotion = true;
  root.find('View').tween({ scrollRect: { zoom: 2 } }, { duration: 1 });
  ui.frame(0.1);
  assert.equal(root.find('View').scrollRect.zoom, 2);
});

test('a view that is held still needs no frames, even past its end, and springs back on release', async () => {
  const { ui, offset } = await show(view({ sizeDelta: [200, 1000] }));
  ui.input.pointer('down', 400, 380, finger());
  for (const y of [360, 300]) {
    ui.input.pointer('move', 400, y, finger());
    pass(ui, 0.1);
  }
  pass(ui, 2);
  assert.deepEqual([offset() < 0, ui.needsFrame], [true, false]);
  ui.input.pointer('up', 400, 300, finger());
  pass(ui, 2);
  assertClose(offset(), 0, 'at rest', 0.01);
});
