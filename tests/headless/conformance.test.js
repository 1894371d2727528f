import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createUI } from 'tenter';
import { assertClose, casesOf, corpus } from '../support/conformance.js';

const activePaths = (node, path = '.') => [
  path,
  ...node.children
    .filter((child) => child.active)
    .flatMap((child) => activePaths(child, path === '.' ? child.name : `${path}/${child.name}`)),
];

const readers = {
  rects: ({ screenRect: { x, y, width, height } }) => [x, y, width, height],
  sizes: ({ rect }) => [rect.width, rect.height],
  corners: (node) => node.screenCorners,
  layoutSizes: ({ layoutSizes: sizes }) =>
    ['min', 'preferred', 'flexible'].flatMap((kind) => [
      sizes[`${kind}Width`],
      sizes[`${kind}Height`],
    ]),
};

const controlOf = (node) => node.button ?? node.toggle ?? node.slider ?? node.scrollbar;

const pathIn = (root, node) => node && (node.path.slice(root.path.length + 1) || '.');

/** Each is given the expected value of its key, and the case being run. */
const checks = {
  samples() {}, // tests/browser reads these from pixels
  canvasSize: (size, { root }, label) => assertClose(readers.sizes(root), size, label),
  scaleFactor: (value, { root }, label) => assertClose(root.canvas.scaleFactor, value, label, 2e-4),
  referencePixelsPerUnit: (value, { root }, label) =>
    assertClose(root.canvas.referencePixelsPerUnit, value, label, 2e-4),
  selected: (path, { ui, root }, label) => assertSame(pathIn(root, ui.selected), path, label),
  events: (events, { log }, label) => assertSame(log.events, events, label),
  changes(changes, { log }, label) {
    assertSame(
      log.changes.map(([path]) => path),
      changes.map(([, path]) => path),
      label,
    );
    assertClose(
      log.changes.map(([, value]) => +value),
      changes.map(([, , value]) => +value),
      label,
      0.001,
      1e-4,
    );
  },
  hits: (hits, { ui, root }, label) =>
    assertSame(
      hits.map(([x, y]) => [x, y, pathIn(root, ui.raycast(x, y))]),
      hits,
      label,
    ),
};

/** These are given one node's expected value. */
const nodeChecks = {
  ...Object.fromEntries(
    Object.entries(readers).map(([key, read]) => [
      key,
      (node, values, label) => assertClose(read(node), values, label),
    ]),
  ),
  values: (node, value, label) =>
    assertClose(+(node.toggle?.isOn ?? controlOf(node).value), +value, label, 0.001, 1e-4),
  fillAmounts: (node, amount, label) => assertClose(node.image.fillAmount, amount, label, 0.001, 0),
  tints: (node, tint, label) => assertClose(controlOf(node).tint, tint, label, 0.004, 0),
  states: (node, state, label) => assertSame(controlOf(node).state, state, label),
  neighbours(node, paths, label) {
    const found = ['left', 'right', 'up', 'down'].map((side) =>
      controlOf(node).findSelectable(side),
    );
    assertSame(
      found.map((other) => pathIn(node.root, other)),
      paths,
      label,
    );
  },
  scroll({ scrollRect }, { anchoredPosition, velocity, normalizedPosition }, label) {
    assertClose(
      scrollRect.content.anchoredPosition,
      anchoredPosition,
      `${label} position`,
      0.05,
      0,
    );
    assertClose(scrollRect.velocity, velocity, `${label} velocity`, 0.5, 1e-3);
    const normalized = normalizedPosition.map(
      (value, axis) => value ?? scrollRect.normalizedPosition[axis],
    );
    assertClose(scrollRect.normalizedPosition, normalized, `${label} normalized`, 0.002, 1e-4);
  },
};

function assertSame(actual, expected, label) {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  assert.ok(got === wanted, `${label}: got ${got}, expected ${wanted}`);
}

function check(run, expect, label) {
  const { root } = run;
  if (expect.rects) assertSame(activePaths(root).sort(), Object.keys(expect.rects).sort(), label);
  for (const [key, expected] of Object.entries(expect)) {
    if (checks[key]) checks[key](expected, run, `${label} ${key}`);
    else {
      for (const [path, value] of Object.entries(expected)) {
        nodeChecks[key](root.find(path), value, `${label} ${key} of ${path}`);
      }
    }
  }
}

function act({ ui, root }, action) {
  if (action.set) root.find(action.set).set(action.props);
  else if (action.add) root.find(action.add).add(action.node);
  else if (action.remove) root.find(action.remove).destroy();
  else if (action.pointer) ui.input.pointer(action.pointer, ...action.at);
  else if (action.wheel) ui.input.wheel(...action.wheel, ...action.at);
  else if (action.select) ui.select(root.find(action.select));
  else if (action.navigate) ui.input.navigate(action.navigate);
  else if (action.submit) ui.input.submit();
  else ui.resize(...action.resize);
}

function record(run, listen) {
  for (const path of activePaths(run.root)) {
    const node = run.root.find(path);
    for (const name of listen[path] ?? []) node.on(name, () => run.log.events.push([name, path]));
    if (node.button) node.on('click', () => run.log.events.push(['onClick', path]));
    if (node.slider ?? node.toggle)
      node.on('valueChanged', ({ value }) => run.log.changes.push([path, value]));
  }
}

const files = readdirSync(corpus).filter((file) => file.endsWith('.jsonl'));

for (const name of files.map((file) => file.replace('.jsonl', ''))) {
  const cases = casesOf(name);
  test(`${name}: ${cases.length} cases give uGUI's numbers`, async () => {
    const failures = [];
    for (const { id, display, scene, listen = {}, expect, steps = [] } of cases) {
      const ui = await createUI(display);
      const root = await ui.load(scene, { baseUrl: pathToFileURL(`${corpus}/`) });
      const run = { ui, root };
      record(run, listen);
      try {
        for (const [index, step] of [{ do: [], expect }, ...steps].entries()) {
          run.log = { events: [], changes: [] };
          for (const action of step.do) act(run, action);
          for (let frame = 0; frame < (step.frames ?? 1); frame++) ui.frame(1 / 60);
          check(run, step.expect, `${id} step ${index}`);
        }
      } catch (error) {
        failures.push(error.message);
      }
      ui.destroy();
    }
    assert.deepEqual(failures, []);
  });
}
