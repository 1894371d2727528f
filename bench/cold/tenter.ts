import { createUI, type NodeDescription } from 'tenter';
import { placed } from '../page/tenter-stage.ts';
import {
  button,
  canvas,
  colors,
  fontSize,
  list,
  noteFirstFrame,
  rowHeight,
  rows,
  spacing,
} from './first-frame.ts';

const captioned = (text: string, color: string): NodeDescription => ({
  image: { color },
  children: [{ ...placed({ x: 12, y: 11, width: 140, height: 16 }), text: { text, fontSize } }],
});

const ui = await createUI({ canvas });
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
      { ...placed(list), rectMask2D: {}, scrollRect: { content: 'Content' }, children: [content] },
      { ...placed(button), ...captioned('Play', colors.button), button: {} },
    ],
  },
});
ui.frame(0);
noteFirstFrame();
