/** Turns a screen round for a right-to-left language. Doing it twice changes nothing. */

/** @typedef {import('tenter').UINode} UINode */

/** A map or a face is the same in any language, and a switch moves its own knob. */
const unmirroredInside = ['Mask', 'Switch'];

/** @param {UINode} node */
function mirrorPlace(node) {
  const { anchorMin, anchorMax, pivot, anchoredPosition } = node;
  node.set({
    anchorMin: [1 - anchorMax[0], anchorMin[1]],
    anchorMax: [1 - anchorMin[0], anchorMax[1]],
    pivot: [1 - pivot[0], pivot[1]],
    anchoredPosition: [-anchoredPosition[0], anchoredPosition[1]],
    rotation: -node.rotation,
  });
}

/** @param {UINode} node */
function mirrorComponents(node) {
  const { text, image, slider, rectMask2D } = node;
  const group = node.horizontalLayoutGroup ?? node.verticalLayoutGroup ?? node.gridLayoutGroup;
  if (group) group.rightToLeft = !group.rightToLeft;
  if (text) text.isRightToLeftText = !text.isRightToLeftText;
  if (image?.fillMethod === 'horizontal') image.fillOrigin = 1 - image.fillOrigin;
  if (slider) slider.direction = slider.direction === 'leftToRight' ? 'rightToLeft' : 'leftToRight';
  if (rectMask2D) {
    const [left, bottom, right, top] = rectMask2D.padding;
    rectMask2D.padding = [right, bottom, left, top];
  }
}

/** @param {UINode} node */
export function mirror(node) {
  const isPlacedByHand = !node.drivenProperties.some((name) => name.startsWith('anchor'));
  if (isPlacedByHand) mirrorPlace(node);
  mirrorComponents(node);
  if (!unmirroredInside.includes(node.name)) node.children.forEach(mirror);
}
