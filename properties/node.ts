import { type Component, flag, number, vector2 } from './declaration.ts';

export const node: Component = {
  key: 'node',
  struct: 'RectTransform',
  doc: "Every node's own properties: those of uGUI's GameObject and RectTransform.",
  properties: {
    name: { type: 'string', dirties: [], doc: 'The name by which paths refer to the node.' },
    active: flag(
      true,
      ['traits', 'rect', 'paint', 'controls'],
      'An inactive node and its descendants are neither laid out nor drawn.',
    ),
    anchorMin: vector2(
      [0.5, 0.5],
      ['rect'],
      "The bottom-left anchor, as a fraction of the parent's rectangle.",
    ),
    anchorMax: vector2(
      [0.5, 0.5],
      ['rect'],
      "The top-right anchor, as a fraction of the parent's rectangle.",
    ),
    pivot: vector2(
      [0.5, 0.5],
      ['rect', 'slot', 'arrange', 'children', 'mesh', 'paint'],
      "The point that is positioned, scaled and rotated about, as a fraction of the node's size.",
    ),
    anchoredPosition: vector2([0, 0], ['position'], 'The offset of the pivot from the anchors.'),
    offset: {
      ...vector2([0, 0], ['position'], "Shifts the node in its parent's units. Layout ignores it."),
      isExtra: true,
    },
    sizeDelta: vector2(
      [100, 100],
      ['rect', 'slot'],
      'The size, less the distance between the anchors.',
    ),
    localScale: vector2(
      [1, 1],
      ['scale', 'bounds', 'pose'],
      'The scale of the node and its descendants. It does not change their sizes in units.',
    ),
    rotation: number(0, ['scale', 'bounds', 'pose'], 'The rotation in degrees, counter-clockwise.'),
  },
};

/** Apart from the node's own properties, so that flat nodes stay small. */
export const transform3D: Component = {
  key: 'transform3D',
  doc: "Lifts or turns a node out of its parent's plane. It turns by rotation, then about x, then y.",
  dirties: ['paint'],
  properties: {
    z: number(0, ['bounds'], 'The offset of the pivot towards the viewer.'),
    rotationX: number(0, ['bounds'], 'In degrees. A positive angle brings the top edge nearer.'),
    rotationY: number(0, ['bounds'], 'In degrees. A positive angle brings the left edge nearer.'),
  },
};
