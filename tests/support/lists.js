import { failOnError, load, runFrames, times } from './headless.js';

export const middle = [400, 300];
export const topLeft = { anchorMin: [0, 1], anchorMax: [0, 1], pivot: [0, 1] };
export const finger = (id = 1) => ({ id, isTouch: true });

/** 200 by 200, so from x = 300 to 500 and y = 200 to 400 on the display. */
export const view = (content, { scrollRect, children = [], ...more } = {}) => ({
  name: 'View',
  sizeDelta: [200, 200],
  image: {},
  rectMask2D: {},
  scrollRect: { content: 'Content', horizontal: false, ...scrollRect },
  children: [{ name: 'Content', ...topLeft, sizeDelta: [200, 0], ...content }, ...children],
  ...more,
});

export const column = (children) => ({
  verticalLayoutGroup: { childControlHeight: false, childForceExpandHeight: false },
  contentSizeFitter: { verticalFit: 'preferredSize' },
  children,
});

export const row = (name, more) => ({ name, sizeDelta: [200, 40], image: {}, ...more });

export const rows = (count, more) => times(count, (index) => row(`Row ${index}`, more));

export async function show(...children) {
  const { ui, root } = await load(children);
  failOnError(ui);
  runFrames(ui, 2);
  const offset = () => root.find('View').scrollRect.scrollOffset[1];
  return { ui, root, offset, content: root.find('View/Content') };
}

/** A recycled list of buttons, 40 high. */
export async function showList(list, { item, bind = () => {}, ...frame } = {}) {
  const content = {
    recycledList: { template: '../Item', ...list },
    on: { bindItem: (event) => bind(event.item, event.index, event.node.recycledList) },
  };
  const template = row('Item', { active: false, ...(item ?? { button: {} }) });
  const shown = await show(view(content, { ...frame, children: [template] }));
  const nodeOf = (index) => shown.content.children.find((n) => n.active && n.itemIndex === index);
  return { ...shown, list: shown.content.recycledList, nodeOf };
}

export const topOf = ({ screenRect: { y, height } }) => y + height;

/** Listeners that note each event's type and item in `log`. */
export const logging = (log, ...types) =>
  Object.fromEntries(
    types.map((type) => [type, ({ node }) => log.push(`${type} ${node.itemIndex}`)]),
  );
