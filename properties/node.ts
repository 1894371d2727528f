import { type Component, flag, number, vector2 } from './declaration.ts';

export const node: Component = {
  key: 'node',
  struct: 'RectTransform',
  doc: 'The fields that every node has: its name, position and size. In Unity they belong to GameObject and RectTransform.',
  properties: {
    name: { type: 'string', dirties: [], doc: 'Its name in paths, such as those of find.' },
    active: flag(
      true,
      ['traits', 'rect', 'paint', 'controls'],
      'False hides the node and its descendants and takes them out of layout, like display: none.',
    ),
    anchorMin: vector2(
      [0.5, 0.5],
      ['rect'],
      "Where the node's bottom-left is tied to its parent, from [0, 0] at the parent's bottom-left to [1, 1] at its top-right.",
    ),
    anchorMax: vector2(
      [0.5, 0.5],
      ['rect'],
      'The same for its top-right. Where this differs from anchorMin, the node stretches with its parent.',
    ),
    pivot: vector2(
      [0.5, 0.5],
      ['rect', 'slot', 'arrange', 'children', 'mesh', 'paint'],
      'The point of the node that is positioned, and that it scales and turns about. [0, 0] is its bottom-left and [1, 1] its top-right.',
    ),
    anchoredPosition: vector2(
      [0, 0],
      ['position'],
      'The distance from the anchors to the pivot, with y up.',
    ),
    offset: {
      ...vector2(
        [0, 0],
        ['position'],
        "Shifts the node in its parent's units, like CSS's translate. Layout ignores it, so it works inside a layout group.",
      ),
      isExtra: true,
    },
    sizeDelta: vector2(
      [100, 100],
      ['rect', 'slot'],
      'The width and height. Where the anchors are apart, it is added to the distance between them.',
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
  doc: 'Moves or turns a node in 3D. It turns by rotation, then rotationX, then rotationY.',
  dirties: ['paint'],
  properties: {
    z: number(0, ['bounds'], 'The offset of the pivot towards the viewer.'),
    rotationX: number(0, ['bounds'], 'In degrees. A positive angle brings the top edge nearer.'),
    rotationY: number(0, ['bounds'], 'In degrees. A positive angle brings the left edge nearer.'),
  },
};
