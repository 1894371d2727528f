import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centerOf, click, failOnError, load, png } from '../support/headless.js';

test("a dropdown shows its options' sprites in its list and its caption", async () => {
  const parts = [
    { name: 'Label', text: {} },
    { name: 'Icon', image: {} },
  ];
  const item = { name: 'Item', sizeDelta: [100, 20], toggle: {}, image: {}, children: parts };
  const content = { name: 'Content', sizeDelta: [100, 20], children: [item] };
  const dropdown = {
    ...{ template: 'Template', itemText: 'Template/Content/Item/Label', captionImage: 'Icon' },
    itemImage: 'Template/Content/Item/Icon',
    options: ['Sun', 'None', 'Moon', 'More'],
    optionImages: ['sun', '', 'moon'],
  };
  const children = [parts[1], { name: 'Template', active: false, children: [content] }];
  const sprites = { sun: { src: png(2, 2) }, moon: { src: png(4, 4) } };
  const { ui, root } = await load([{ name: 'Sky', dropdown, children }], { sprites });
  failOnError(ui);
  const sky = root.find('Sky');
  const iconOf = (node) => node.find('Icon').image.enabled && node.find('Icon').image.sprite;
  assert.equal(iconOf(sky), 'sun');
  sky.dropdown.show();
  const items = sky.find('Dropdown List/Content').children;
  assert.deepEqual(items.map(iconOf), ['sun', false, 'moon', false]);
  click(ui, centerOf(items[3]));
  assert.equal(iconOf(sky), false);
  sky.dropdown.value = 2;
  assert.equal(iconOf(sky), 'moon');
});
