// Runs the samples of docs/react.md. The one with a Canvas needs a page: see tests/browser/react.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { png, runFrames } from '../support/headless.js';
import { h, mount, until } from '../support/react.js';
import { compileSample, reactSamples } from '../support/react-samples.js';

for (const [index, sample] of reactSamples.entries()) {
  if (sample.includes('<Canvas')) continue;
  test(`sample ${index + 1} of docs/react.md runs`, async (t) => {
    const { ui, root, render, errors } = await mount();
    const asserts = t.mock.method(console, 'assert', (isTrue) => assert.ok(isTrue));
    globalThis.root = root;
    const code = compileSample(sample.replace('badge.png', png(4, 4))).replaceAll(
      /from "(.+)"/g,
      (_, name) => `from "${import.meta.resolve(name)}"`,
    );
    const { default: App } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    if (App) render(h(App));
    await until(() => !root.find('Label'));
    runFrames(ui, 3);
    assert.deepEqual(errors, []);
    assert.ok(root.children.length + asserts.mock.callCount() > 0);
  });
}
