/** Text that changes the size of what holds it. The DOM is the natural peer. */
import type { NodeDescription, UINode } from 'tenter';
import { addElement } from '../page/dom-stage.ts';
import { placed } from '../page/placed.ts';
import { type Animation, fontSize, times, type Workload } from '../page/workload.ts';

const column = { childForceExpandWidth: false, childForceExpandHeight: false };
const shades = ['#2c3a58', '#36486c'] as const;
const caption = (frame: number) => `Gold: ${'8'.repeat(8 + (frame % 8))}`;

export const deep = (depth: number): Workload => ({
  tenter({ root }) {
    let group = root;
    for (let level = 0; level < depth; level++) {
      group = group.add({
        ...placed({ x: 0, y: 0, width: 0, height: 0 }),
        image: { color: shades[level % 2] },
        verticalLayoutGroup: { ...column, padding: 1 },
        contentSizeFitter: { horizontalFit: 'preferredSize', verticalFit: 'preferredSize' },
        children: [{ image: { color: 'gold' }, layoutElement: { minWidth: 40, minHeight: 3 } }],
      });
    }
    const { text } = group.add({ text: { fontSize } });
    return {
      change(frame) {
        text.text = caption(frame);
      },
    };
  },

  dom(root) {
    let group = root;
    for (let level = 0; level < depth; level++) {
      group = addElement(
        group,
        `width: fit-content; padding: 1px; background: ${shades[level % 2]}`,
      );
      addElement(group, 'width: 40px; height: 3px; background: gold');
    }
    const text = addElement(group, '', caption(0)).firstChild as Text;
    return {
      change(frame) {
        text.data = caption(frame);
      },
    };
  },
});

const clip = { x: 440, y: 40, width: 400, height: 640 };
const fromBottom: NodeDescription = {
  anchorMin: [0, 0],
  anchorMax: [1, 0],
  pivot: [0, 0],
  sizeDelta: [0, 0],
  contentSizeFitter: { verticalFit: 'preferredSize' },
};

const message = (index: number) =>
  `Player ${index % 9}: message ${index} has enough words to go well past the edge of the box, and so it wraps${' again'.repeat(index % 4)}`;

/** Once the log has grown by a tenth it is cut back, outside the timing. */
function appending(count: number, append: (text: string) => void, cutBack: () => void): Animation {
  let added = 0;
  return {
    change(frame) {
      append(message(count + frame));
      added++;
    },
    undo() {
      if (added < count / 10) return;
      added = 0;
      cutBack();
    },
  };
}

function domLog(root: HTMLElement, count: number): Animation {
  const view = addElement(
    root,
    `position: absolute; left: ${clip.x}px; top: ${clip.y}px; width: ${clip.width}px; height: ${clip.height}px; contain: strict`,
  );
  const content = addElement(view, 'position: absolute; inset: auto 0 0');
  const append = (text: string) => addElement(content, '', text);
  times(count, message).forEach(append);
  return appending(count, append, () => {
    for (const row of [...content.children].slice(count)) row.remove();
  });
}

const addView = (root: UINode) => root.add({ ...placed(clip), rectMask2D: {} });

export const log = (count: number): Workload => ({
  tenter({ root }) {
    const first = times(count, message).join('\n');
    const { text } = addView(root).add({ ...fromBottom, text: { text: first, fontSize } });
    let all = first;
    const show = (next: string) => {
      all = next;
      text.text = all;
    };
    return appending(
      count,
      (line) => show(`${all}\n${line}`),
      () => show(first),
    );
  },
  dom: (root) => domLog(root, count),
});

export const rowLog = (count: number): Workload => ({
  tenter({ root }) {
    const content = addView(root).add({
      ...fromBottom,
      verticalLayoutGroup: { childForceExpandHeight: false },
    });
    const append = (text: string) => content.add({ text: { text, fontSize } });
    times(count, message).forEach(append);
    return appending(count, append, () => {
      for (const row of content.children.slice(count)) row.destroy();
    });
  },
  dom: (root) => domLog(root, count),
});
