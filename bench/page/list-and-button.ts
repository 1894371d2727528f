/** The scene of Tenter's cold pages. */
import type { NodeDescription, UI } from 'tenter';
import {
  button,
  colors,
  fontSize,
  list,
  noteFirstFrame,
  rowHeight,
  rows,
  spacing,
} from '../cold/first-frame.ts';
import { placed } from './placed.ts';

const captioned = (text: string, color: string): NodeDescription => ({
  image: { color },
  children: [{ ...placed({ x: 12, y: 11, width: 140, height: 16 }), text: { text, fontSize } }],
});

export async function showListAndButton(ui: UI): Promise<void> {
  const content: NodeDescription = {
    name: 'Content',
    ...placed({ ...list, x: 0, y: 0 }),
    verticalLayoutGroup: { spacing, childForceExpandHeight: false },
    contentSizeFitter: { verticalFit: 'preferredSize' },
    children: rows.map((text) => ({
      ...captioned(text, colors.row),
      layoutElement: { preferredHeight: rowHeight },
    })),
  };
  await ui.load({
    version: 1,
    root: {
      children: [
        {
          ...placed(list),
          rectMask2D: {},
          scrollRect: { content: 'Content' },
          children: [content],
        },
        { ...placed(button), ...captioned('Play', colors.button), button: {} },
      ],
    },
  });
  ui.frame(0);
  noteFirstFrame();
}
