import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';

test('a tooltip is drawn outside its mask and above a later canvas', async () => {
  const pixel = await inPage(async (kit) => {
    const { button, place, tooltip } = await import('/dist/widgets.js');
    const tip = tooltip({ text: 'Hello', theme: { text: '#f00' }, target: button() });
    const cover = {
      ...place('stretch'),
      canvas: { overrideSorting: true, sortingLayerID: 1000 },
      image: { color: '#00f', raycastTarget: false },
    };
    const masked = { name: 'Mask', sizeDelta: [40, 40], rectMask2D: {}, children: [tip] };
    const { ui, root, draw } = await kit.show([masked, cover], { width: 200, height: 200 });
    ui.input.pointer('move', 100, 100);
    for (let frame = 0; frame < 6; frame++) ui.frame(0.1);
    const { x, y, height } = root.find('Mask/Button/Tooltip').screenRect;
    return draw().at(x + 4, y + height / 2);
  });
  assert.deepEqual(pixel, [255, 0, 0, 255]);
});

test('a button changes under the pointer, and fades when disabled', async () => {
  const [resting, hovered, disabled] = await inPage(async (kit) => {
    const { button } = await import('/dist/widgets.js');
    const { ui, root, draw } = await kit.show([button()]);
    const green = () => {
      ui.frame(0.2);
      return draw().at(50, 50)[1];
    };
    const before = green();
    ui.input.pointer('move', 50, 50);
    const during = green();
    root.find('Button').button.interactable = false;
    return [before, during, green()];
  });
  assert.equal(resting, 0x31);
  assert.ok(hovered > resting + 10 && disabled < resting - 5);
});
