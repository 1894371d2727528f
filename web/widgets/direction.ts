/** Widgets are designed from left to right, and turned round here for a right-to-left theme. */
import type { NodeDescription, Vector2 } from '../index.js';
import { merge } from './merge.js';
import type { Theme } from './theme.js';
import type { Design } from './widget.js';

function mirroredPlace(node: NodeDescription): NodeDescription {
  const { rotation } = node;
  const { anchorMin, anchorMax, pivot, anchoredPosition } = node as Record<string, Vector2>;
  return {
    ...(anchorMin &&
      anchorMax && {
        anchorMin: [1 - anchorMax[0], anchorMin[1]],
        anchorMax: [1 - anchorMin[0], anchorMax[1]],
      }),
    ...(pivot && { pivot: [1 - pivot[0], pivot[1]] }),
    ...(anchoredPosition && { anchoredPosition: [0 - anchoredPosition[0], anchoredPosition[1]] }),
    ...(rotation && { rotation: -rotation }),
  };
}

// A scrollbar keeps its direction, since its view counts from the left in any language.
const mirroredComponents = (node: NodeDescription): NodeDescription => ({
  ...(node.text && { text: { isRightToLeftText: true } }),
  ...(node.slider && { slider: { direction: 'rightToLeft' } }),
  ...(node.horizontalLayoutGroup && { horizontalLayoutGroup: { rightToLeft: true } }),
  ...(node.flowLayoutGroup && { flowLayoutGroup: { rightToLeft: true } }),
  ...(node.verticalLayoutGroup && { verticalLayoutGroup: { rightToLeft: true } }),
});

/** It turns descendants too, so give it no other widget and no node of the user's. */
export function directed(theme: Theme, node: Design): Design {
  if (!theme.rightToLeft) return node;
  const children = node.children?.map((child) => child && directed(theme, child));
  return merge(node, mirroredPlace(node), mirroredComponents(node), children ? { children } : {});
}
