// What works at a limit. limits-capped.test.js has what is refused past one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, failOnError, load, rectOf, times } from '../support/headless.js';

const megabytes = (ui) => ui.world.exports.memory.buffer.byteLength / 2 ** 20;

const chain = (length, level, end) =>
  times(length, (index) => index).reduce(
    (child, index) => ({ name: 'N', ...level(index), children: [child] }),
    end,
  );

const fitted = { horizontalFit: 'preferredSize', verticalFit: 'preferredSize' };
const levels = {
  images: () => ({ image: {} }),
  groups: (index) => ({ [index % 2 ? 'verticalLayoutGroup' : 'horizontalLayoutGroup']: {} }),
  'fitted grids': () => ({ gridLayoutGroup: {}, contentSizeFitter: fitted }),
  'aspect fitters': () => ({ aspectRatioFitter: { aspectMode: 'fitInParent' } }),
  'masks and clips': (index) => ({ image: {}, [index % 4 ? 'rectMask2D' : 'mask']: {} }),
  'turned round clips': () => ({ rotation: 1, rectMask2D: { cornerRadius: 4 } }),
  '3D transforms': () => ({ image: {}, transform3D: {} }),
  canvases: (index) => ({ canvas: { overrideSorting: index % 2 === 0 }, canvasGroup: {} }),
  controls: (index) => ({ image: {}, button: {}, focusScope: index % 100 ? null : {} }),
  'scroll views': () => ({ scrollRect: { content: 'N' } }),
};

for (const [name, level] of Object.entries(levels)) {
  test(`1,000 levels of ${name} are drawn, hit, navigated, copied, saved and moved`, async () => {
    const Deep = chain(997, level, { name: 'N', image: {}, button: {} });
    const { ui, root } = await load([{ name: 'Top', children: [Deep] }]);
    failOnError(ui);
    const end = root.find(`Top${'/N'.repeat(998)}`);
    let clicks = 0;
    end.on('click', () => clicks++);
    ui.frame();
    click(ui, [400, 300]);
    ui.select(end);
    ui.input.submit();
    ui.input.wheel(0, 1, 400, 300);
    ui.input.navigate('up');
    ui.input.tab();
    ui.frame(1 / 60);
    assert.equal(clicks, 2);
    assert.equal(end.path.length, 'Canvas/Top'.length + 2 * 998);

    const copy = root.add({ name: 'Copy', template: root.find('Top') });
    assert.deepEqual(rectOf(copy.find('N/'.repeat(998))), rectOf(end));
    copy.setParent(null);
    ui.frame();
    copy.destroy();
    await root.loadAssets({ templates: { Deep } });
    root.add({ template: 'Deep' });
    const again = await ui.load(JSON.parse(JSON.stringify(root)));
    assert.equal(JSON.stringify(again), JSON.stringify(root));
    assert.ok(megabytes(ui) < 32, `${megabytes(ui)} MB`);
    ui.destroy();
  });
}

test('templates may build on one another up to the limit of nesting', async () => {
  const stack = (count) =>
    Object.fromEntries(times(count, (at) => [`T${at}`, { template: `T${at + 1}` }]));
  const deep = (count) => ({ templates: { ...stack(count), [`T${count}`]: { image: {} } } });
  const { root } = await load([{ name: 'Copy', template: 'T0' }], deep(990));
  assert.ok(root.find('Copy').image);
  assert.equal(Object.keys(root.toJSON().templates).length, 991);
  await assert.rejects(load([], deep(20_000)), /limit of 1,000 levels/);
});
