/** One row changes in a long clipped list that a layout group arranges. Its middle is in view. */
import type { UINode } from 'tenter';
import { placed } from '../page/placed.ts';
import { fontSize, pick, times, type Workload } from '../page/workload.ts';

const clip = { x: 440, y: 20, width: 400, height: 680 };
const height = 20;

const inGroup =
  (change: (row: UINode, frame: number) => void) =>
  (count: number): Workload => ({
    tenter({ root }) {
      const content = root.add({ ...placed(clip), rectMask2D: {} }).add({
        ...placed({ ...clip, x: 0, y: (-count * height) / 2 }),
        verticalLayoutGroup: { childForceExpandHeight: false },
        contentSizeFitter: { verticalFit: 'preferredSize' },
      });
      const rows = times(count, (index) =>
        content.add({
          text: { text: `Item number ${index}`, fontSize },
          layoutElement: { preferredHeight: height },
        }),
      );
      // Each row changes back in the next frame, so that the list keeps its shape.
      return { change: (frame) => change(rows[pick((frame - 1) >> 1, count)] as UINode, frame) };
    },
  });

export const rowHeight = inGroup(({ layoutElement }, frame) => {
  if (layoutElement) layoutElement.preferredHeight = frame % 2 ? 2 * height : height;
});

export const rowText = inGroup(({ text }, frame) => {
  if (text) text.text = frame % 2 ? 'An item with a longer name' : 'Item';
});
