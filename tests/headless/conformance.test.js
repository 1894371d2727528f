import assert from 'node:assert/strict';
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

function check(root, expect, label) {
  assert.deepEqual(activePaths(root).sort(), Object.keys(expect.rects).sort(), label);
  for (const [key, expected] of Object.entries(expect)) {
    if (key === 'samples') continue; // tests/browser reads these from pixels
    if (key === 'canvasSize') assertClose(readers.sizes(root), expected, `${label} ${key}`);
    else if (!readers[key]) assertClose(root.canvas[key], expected, `${label} ${key}`, 2e-4);
    else {
      for (const [path, values] of Object.entries(expected)) {
        assertClose(readers[key](root.find(path)), values, `${label} ${key} of ${path}`);
      }
    }
  }
}

function act(ui, root, action) {
  if (action.set) root.find(action.set).set(action.props);
  else if (action.add) root.find(action.add).add(action.node);
  else if (action.remove) root.find(action.remove).destroy();
  else ui.resize(...action.resize);
}

for (const name of ['scaler', 'anchors', 'layout', 'relayout', 'image']) {
  const cases = casesOf(name);
  test(`${name}: ${cases.length} cases give uGUI's numbers`, async () => {
    const failures = [];
    for (const { id, display, scene, expect, steps = [] } of cases) {
      const ui = await createUI(display);
      const root = await ui.load(scene, { baseUrl: pathToFileURL(`${corpus}/`) });
      try {
        for (const [index, step] of [{ do: [], expect }, ...steps].entries()) {
          for (const action of step.do) act(ui, root, action);
          ui.frame(1 / 60);
          check(root, step.expect, `${id} step ${index}`);
        }
      } catch (error) {
        failures.push(error.message);
      }
      ui.destroy();
    }
    assert.deepEqual(failures, []);
  });
}
