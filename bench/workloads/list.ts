/** A recycled list of a million rows of varying height, which scrolls 40 pixels a frame. */
import { placed } from '../page/placed.ts';
import { fontSize, type Workload } from '../page/workload.ts';

const clip = { x: 440, y: 20, width: 400, height: 680 };

export const list: Workload = {
  tenter({ root }) {
    const view = root.add({
      ...placed(clip),
      rectMask2D: {},
      scrollRect: { content: 'Content', horizontal: false },
      children: [
        {
          name: 'Row',
          active: false,
          image: { sprite: 'panel', type: 'sliced' },
          children: [
            { ...placed({ x: 6, y: 4, width: 20, height: 20 }), image: { sprite: 'icon' } },
            {
              name: 'Title',
              ...placed({ x: 44, y: 6, width: 240, height: 16 }),
              text: { fontSize },
            },
          ],
        },
        {
          name: 'Content',
          ...placed({ ...clip, x: 0, y: 0 }),
          recycledList: { template: '../Row', count: 1_000_000, spacing: 4 },
          on: {
            bindItem({ item, index }) {
              item.setSizeDelta(0, 28 + (index % 5) * 8);
              item.find('Title')?.set({ text: { text: `Item number ${index}` } });
            },
          },
        },
      ],
    });
    return {
      change(frame) {
        view.scrollRect.scrollOffset = [0, 2e7 + ((frame * 40) % 2e7)];
      },
    };
  },
};
