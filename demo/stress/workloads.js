import { contentOf, itemsOf, list, place } from 'tenter/widgets';
import { find } from '../find.js';

/** @typedef {import('tenter').UINode} UINode */

/**
 * `build` fills a node, and gives the function that changes it for a time in seconds.
 * @typedef {object} Workload
 * @property {string} about
 * @property {number[]} sizes
 * @property {(stage: UINode, size: number) => (time: number) => void} build
 */

export const icons = [
  'sword',
  'gem',
  'healing',
  'coins',
  'mana',
  'feather',
  'herb',
  'shield',
  'key',
];

const iconAt = (/** @type {number} */ index) => icons[index % icons.length];

/** Spreads any number of things evenly, since no fraction is near it. */
const goldenAngle = Math.PI * (3 - Math.sqrt(5));

/** @type {(stage: UINode, count: number, describe: (index: number) => import('tenter').NodeDescription) => UINode[]} */
const addMany = (stage, count, describe) =>
  Array.from({ length: count }, (_, index) => stage.add(describe(index)));

/**
 * Makes the node a grid that `count` cells of this shape fill, and gives a cell's height.
 * @type {(stage: UINode, count: number, aspect: number) => number}
 */
function fillWithGrid(stage, count, aspect) {
  const { width, height } = stage.rect;
  const columns = Math.ceil(Math.sqrt((count * width) / height / aspect));
  const rowHeight = height / Math.ceil(count / columns);
  stage.set({
    gridLayoutGroup: {
      cellSize: [width / columns, rowHeight],
      constraint: 'fixedColumnCount',
      constraintCount: columns,
    },
  });
  return rowHeight;
}

/** @type {Workload} */
const sprites = {
  about: 'Every sprite moves in every frame. A move rebuilds no mesh.',
  sizes: [500, 2000, 5000, 20_000, 50_000],
  build(stage, count) {
    const reach = Math.min(stage.rect.width, stage.rect.height) / 2 - 8;
    const size = (2.4 * reach) / Math.sqrt(count);
    const stretch = stage.rect.width / 2 / reach;
    const nodes = addMany(stage, count, (index) => ({
      sizeDelta: [size, size],
      image: { sprite: iconAt(index), raycastTarget: false },
    }));
    return (time) =>
      nodes.forEach((node, index) => {
        const share = Math.sqrt(index / count);
        const angle = index * goldenAngle + time * 0.2 + 0.3 * Math.sin(time) * share;
        node.setAnchoredPosition(
          stretch * reach * share * Math.cos(angle),
          reach * share * Math.sin(angle),
        );
      });
  },
};

/** @type {Workload} */
const labels = {
  about: 'Every label gets a new number in every frame.',
  sizes: [100, 500, 1000, 2500, 5000],
  build(stage, count) {
    const fontSize = Math.floor(fillWithGrid(stage, count, 2.2) * 0.62);
    const nodes = addMany(stage, count, (index) => ({
      text: {
        fontSize,
        alignment: 'middleCenter',
        color: `hsl(${40 + (260 * index) / count} 80% 74%)`,
        raycastTarget: false,
      },
    }));
    return (time) =>
      nodes.forEach(({ text }, index) => {
        text.text = String(1000 + ((index * 7919 + Math.floor(time * 600)) % 9000));
      });
  },
};

/** @type {Workload} */
const layout = {
  about: 'One cell in each row changes its share, so every group is laid out in every frame.',
  sizes: [100, 900, 2500, 10_000, 22_500],
  build(stage, count) {
    const side = Math.sqrt(count);
    const spacing = 40 / side;
    stage.set({ verticalLayoutGroup: { spacing } });
    const rows = addMany(stage, side, () => ({ horizontalLayoutGroup: { spacing } }));
    const ends = rows.map((row, down) => {
      const cells = addMany(row, side, (across) => ({
        layoutElement: { flexibleWidth: 1 },
        image: {
          color: `hsl(${250 + (75 * (across + down)) / side} 62% 58%)`,
          raycastTarget: false,
        },
      }));
      return cells[side / 2];
    });
    return (time) =>
      ends.forEach((cell, index) => {
        const wave = 1 + Math.sin(time * 1.5 + (7 * index) / side);
        cell?.set({ layoutElement: { flexibleWidth: 1 + (side * wave) / 5 } });
      });
  },
};

/** @type {Workload} */
const rows = {
  about: 'The list has nodes only for the rows in view, so its length costs nothing.',
  sizes: [100, 1000, 10_000, 100_000, 1_000_000],
  build(stage, count) {
    const item = {
      roundedRect: { color: '#292236', cornerRadius: 6 },
      children: [
        { name: 'Icon', ...place('left', { width: 36, height: 36, margin: 8 }), image: {} },
        {
          name: 'Label',
          ...place('stretch', { margin: { left: 56 } }),
          text: { fontSize: 16, color: '#efe6d2', alignment: /** @type {const} */ ('middleLeft') },
        },
      ],
    };
    const view = stage.add(
      list({
        place: 'stretch',
        count,
        item,
        itemHeight: 44,
        gap: 4,
        text: (index) => `Lot ${(index + 1).toLocaleString('en')}`,
        bind: (row, index) => find(row, 'Icon').set({ image: { sprite: iconAt(index) } }),
      }),
    );
    itemsOf(view).scrollToIndex(count / 2);
    const content = contentOf(view);
    let latest = 0;
    return (time) => {
      const travel = Math.max(content.rect.height - view.rect.height, 1);
      if (latest)
        content.setAnchoredPosition(
          0,
          (content.anchoredPosition[1] + 400 * (time - latest)) % travel,
        );
      latest = time;
    };
  },
};

export const workloads = {
  'Moving sprites': sprites,
  'Changing labels': labels,
  'Layout groups': layout,
  'A long list': rows,
};
