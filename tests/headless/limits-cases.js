// Each limit, just under and just over. limits-capped.test.js runs one case a process, under caps
// that leave no room for a TypeScript loader, so this imports only the package.
import assert from 'node:assert/strict';
import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createUI, TenterError } from 'tenter';

const [name, folder] = process.argv.slice(2);
const urlOf = (file) => pathToFileURL(join(folder, file)).href;

const ui = await createUI({ width: 800, height: 600 });
const root = await ui.load({ version: 1, root: { name: 'Canvas' } });
const reported = [];
ui.on('error', (error) => reported.push(error.message));

function assertRefused(change, message) {
  const before = JSON.stringify(root);
  assert.throws(change, (error) => error instanceof TenterError && message.test(error.message));
  assert.equal(JSON.stringify(root), before);
}

const chain = (length, each) =>
  Array(length)
    .fill(each)
    .reduce((child, node) => ({ ...node, children: child ? [child] : [] }), null);

const deepest = (node) => (node.children.length ? deepest(node.children[0]) : node);

async function checkFileLimit(file, filler, open) {
  const path = join(folder, file);
  appendFileSync(path, Buffer.alloc(2 ** 26 - statSync(path).size, filler));
  await open(urlOf(file));
  appendFileSync(path, filler);
  // By another address, since the UI may still hold the file.
  await assert.rejects(open(`${urlOf(file)}#grown`), /larger than the limit of 64 MB/);
  const megabytes = ui.world.exports.memory.buffer.byteLength / 2 ** 20;
  assert.ok(megabytes < 100, `${megabytes} MB`);
}

async function quadsIn(file, text) {
  await root.loadAssets({ fonts: { [file]: { src: urlOf(file) } } });
  const label = root.add({ sizeDelta: [800, 600], text: { text, font: file, fontSize: 90 } });
  ui.frame();
  const { quads } = ui.stats;
  label.destroy();
  return quads;
}

const cases = {
  calls() {
    const count = 100_000;
    const timeline = ui.timeline().to(root.add({}), { rotation: 90 }, { duration: count });
    let made = 0;
    for (let step = 0; step < count; step++) {
      const at = (step * 7919) % count;
      timeline.call(() => assert.equal(made++, at), { at });
    }
    ui.frame(count);
    assert.deepEqual([made, reported], [count, []]);
  },

  navigation() {
    const buttons = Array.from({ length: 40_000 }, (_, index) => ({
      anchoredPosition: [(index % 64) * 10, (index >> 6) * 10],
      sizeDelta: [8, 8],
      button: {},
    }));
    const [first, second] = root.add({ children: buttons }).children;
    ui.select(first);
    for (let step = 0; step <= 2000; step++) ui.input.navigate(step % 2 ? 'left' : 'right');
    assert.equal(ui.selected, second);
  },

  nodes() {
    const children = Array(999_998).fill({});
    assertRefused(() => root.add({ children: [...children, {}] }), /^Canvas: .*1,000,000 nodes/);
    const crowd = root.add({ children });
    ui.frame();
    assert.equal(ui.stats.nodes, 1e6);
    assert.throws(() => root.add({}), /1,000,000 nodes/);
    crowd.destroy();
  },

  levels() {
    root.add(chain(999, { image: {}, verticalLayoutGroup: {}, rectMask2D: {} }));
    const spare = root.add({});
    ui.frame();
    assert.deepEqual([ui.stats.graphics, deepest(root).screenRect.x], [999, 350]);
    const loop = { children: [] };
    loop.children.push(loop);
    const limit = /limit of 1,000 levels/;
    assertRefused(() => deepest(root).add({}), limit);
    assertRefused(() => spare.setParent(deepest(root)), limit);
    assertRefused(() => root.add(loop), limit);
  },

  masks() {
    const masked = { image: {}, mask: {} };
    root.add(chain(255, masked));
    const spare = root.add(masked);
    ui.frame();
    assert.equal(ui.stats.graphics, 256);
    const limit = /limit of 255 nested masks/;
    assertRefused(() => deepest(root).add(masked), limit);
    assertRefused(() => root.set(masked), limit);
    assertRefused(() => spare.setParent(deepest(root)), limit);
  },

  characters() {
    const log = root.add({ name: 'Log', text: { text: '😀'.repeat(1e6) } });
    ui.frame();
    assertRefused(
      () => log.set({ text: { text: 'x'.repeat(1e6 + 1) } }),
      /^Canvas\/Log: text\.text is longer than the limit of 1,000,000/,
    );
  },

  async scene() {
    writeFileSync(join(folder, 'scene.json'), '{"version":1,"root":{}}');
    await checkFileLimit('scene.json', ' ', (url) => ui.load(url));
  },

  font: () =>
    checkFileLimit('big.otf', '\0', (src) => root.loadAssets({ fonts: { big: { src } } })),

  async glyphs() {
    assert.equal(await quadsIn('subroutines.otf', 'A'), 1);
    assert.equal(await quadsIn('bomb.otf', 'AxH'), 0);
    assert.equal(await quadsIn('scribble.otf', 'A'), 0);
    assert.equal(await quadsIn('shared-parts.ttf', 'A'), 0);
  },

  layers() {
    ui.resize(4000, 4000);
    const layer = (name) => root.add({ name, sizeDelta: [3900, 3900], image: {}, layer: {} });
    const layers = [...'ABCD'].map(layer);
    ui.frame();
    assert.deepEqual(reported, []);
    layers.push(layer('E'));
    ui.frame();
    assert.match(reported.splice(0).join(), /^Canvas\/E: .*limit of 67,108,864 pixels$/);
    for (const each of layers) each.destroy();
    ui.resize(800, 600);

    const vast = { blur: 1e12, shadowBlur: 1e12, shadowColor: 'red', backdropBlur: 1e12 };
    const nest = root.add(chain(999, { image: {}, layer: vast }));
    ui.frame();
    for (const message of reported.splice(0)) assert.match(message, /without its layer/);
    nest.destroy();
  },

  items() {
    const view = root.add({
      sizeDelta: [100, 1e6],
      rectMask2D: {},
      scrollRect: { content: 'Content' },
      children: [
        { name: 'Row', active: false, sizeDelta: [100, 0.001] },
        { name: 'Content', recycledList: { template: '../Row', count: 1e7 } },
      ],
    });
    ui.frame();
    assert.ok(ui.stats.nodes >= 20_000 && ui.stats.nodes <= 20_004, `${ui.stats.nodes} nodes`);
    const content = view.find('Content');
    assertRefused(() => content.set({ recycledList: { count: 1e7 + 1 } }), /10,?000,?000/);
    view.destroy();
  },

  particles() {
    const flood = root.add({ particles: { rate: 1e6, burst: 1e5, spin: [1, 9] } });
    for (const seconds of [0.5, 1e9, 0.5]) ui.frame(seconds);
    flood.particles.emit(1e5);
    assert.equal(flood.particles.count, 10_000);
    flood.particles.maxParticles = 1e5;
    for (const seconds of [0.5, 0.5]) ui.frame(seconds);
    assert.equal(flood.particles.count, 1e5);
    flood.destroy();
  },

  // Each of these would take a step for every nanosecond of the frame.
  loops() {
    const keys = [0, 1e-9].map((time) => ({ time, value: time }));
    const events = [{ time: 0, name: 'tick' }];
    const clips = { Tick: { tracks: [{ property: 'rotation', keys }], events, loop: true } };
    const states = { A: { clip: 'Tick' }, B: { clip: 'Tick' } };
    const transitions = ['AB', 'BA'].map(([from, to]) => ({ from, to, exitTime: 1 }));
    const group = root.add({
      children: [
        { animations: { clips, autoplay: 'Tick' } },
        { animations: { clips }, animator: { controller: { layers: [{ states, transitions }] } } },
        { image: {}, flipbook: { sprites: [null, null], frameRate: 1e6 } },
      ],
    });
    let calls = 0;
    for (const child of group.children) child.on('animationEvent', () => calls++);
    group.tween({ rotation: 9 }, { duration: 1e-9, loop: true, onUpdate: () => calls++ });
    group.tween({ offset: [9, 9] }, { ease: { stiffness: 1e6, damping: 1e-9, mass: 1e-9 } });
    const again = () => group.destroyed || ui.timeline().call(again);
    again();
    for (const seconds of [1, 1e6, 1]) ui.frame(seconds);
    assert.ok(calls > 3 && calls < 1e6, `${calls} calls`);
    group.destroy();
  },

  steps() {
    const timeline = ui.timeline();
    let calls = 0;
    for (let step = 0; step < 50_000; step++) {
      timeline.value(0, 1, { duration: 0.01 }).call(() => calls++);
    }
    for (let frame = 0; frame < 60; frame++) ui.frame(1 / 60);
    timeline.finish();
    assert.equal(calls, 50_000);
  },

  events() {
    const { toggle } = root.add({ name: 'Echo', toggle: {} });
    let depth = 0;
    root.find('Echo').on('valueChanged', () => {
      depth++;
      toggle.isOn = !toggle.isOn;
    });
    toggle.isOn = !toggle.isOn;
    assert.equal(depth, 64);
  },

  // The engine refuses to let the module's memory grow.
  memory() {
    const text = 'word '.repeat(200_000);
    const hoard = root.add({ active: false });
    assert.throws(
      () => {
        for (let count = 0; count < 1500; count++) hoard.add({ text: { text } });
      },
      { name: 'TenterError', message: /needs more memory than there is/ },
    );
    assert.ok(hoard.children.length > 20);
    hoard.destroy();
  },
};

await cases[name]();

// Whatever was refused, the UI goes on.
const button = root.add({ image: {}, button: {}, children: [{ text: { text: 'On' } }] });
let clicks = 0;
button.on('click', () => clicks++);
ui.frame();
ui.input.pointer('down', 400, 300);
ui.input.pointer('up', 400, 300);
assert.deepEqual([clicks, reported], [1, []]);
