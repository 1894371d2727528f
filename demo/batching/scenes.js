/** @typedef {import('tenter').NodeDescription} Node */

/** The icons are cut from one texture. The map and frame are others. */
export const spriteNames = ['sword', 'shield', 'helm', 'healing', 'map', 'frame'];

/** @type {(sprite: string, x: number, y?: number, size?: number) => Node} */
const picture = (sprite, x, y = 0, size = 84) => ({
  name: sprite,
  anchoredPosition: [x, y],
  sizeDelta: [size, size],
  image: { sprite },
});

/** @type {(text: string, x: number, y: number, color?: string) => Node} */
const plate = (text, x, y, color = '#292236') => ({
  name: text,
  anchoredPosition: [x, y],
  sizeDelta: [132, 38],
  roundedRect: { color, cornerRadius: 6, borderWidth: 1, borderColor: '#9a7436' },
  children: [
    { name: 'Label', text: { text, fontSize: 15, color: '#efe6d2', alignment: 'middleCenter' } },
  ],
});

/** @type {(x: number, y: number, children?: Node[]) => Node} */
const popUp = (x, y, children) => ({
  name: 'Pop-up',
  anchoredPosition: [x, y],
  sizeDelta: [150, 110],
  image: { sprite: 'frame', type: 'sliced', pixelsPerUnitMultiplier: 1.4 },
  children,
});

/** @type {(hasStencil: boolean) => Node} */
const clippedRows = (hasStencil) => ({
  name: 'Clip',
  anchoredPosition: [0, 26],
  sizeDelta: [170, 70],
  roundedRect: { color: '#0d0b14', borderWidth: 1, borderColor: '#8fd4f5' },
  ...(hasStencil ? { mask: {} } : { rectMask2D: { padding: [1, 1, 1, 1] } }),
  children: [plate('Inside', 0, 22), plate('Also inside', 0, -22)],
});

/**
 * `roots` has a description for each canvas, and `theirs` is uGUI's count.
 * @type {{ title: string, theirs: number, roots: (hasStencil: boolean) => Node[] }[]}
 */
export const scenes = [
  {
    title: 'Three adjacent images, one texture',
    theirs: 1,
    roots: () => [{ children: [picture('sword', -88), picture('shield', 0), picture('helm', 88)] }],
  },
  {
    title: 'Texture A, then B, then A',
    theirs: 3,
    roots: () => [
      { children: [picture('shield', -64), picture('map', 0, 0, 100), picture('sword', 56)] },
    ],
  },
  {
    title: 'Two buttons, with a pop-up of another texture between them',
    theirs: 3,
    roots: () => [
      {
        children: [
          { ...plate('Under', -76, 36), button: {} },
          popUp(20, 0, [picture('healing', 0, 4, 60)]),
          { ...plate('Over', 76, -48), button: {} },
        ],
      },
    ],
  },
  {
    title: 'Two rows inside a rectMask2D, one outside',
    theirs: 2,
    roots: (hasStencil) => [{ children: [clippedRows(hasStencil), plate('Outside', 0, -42)] }],
  },
  {
    title: 'A nested canvas with overrideSorting',
    theirs: 2,
    roots: () => [
      {
        children: [
          {
            ...plate('First, on top', -34, 14, '#4a2f66'),
            canvas: { overrideSorting: true, sortingOrder: 1 },
          },
          plate('Second', 34, -14),
        ],
      },
    ],
  },
  {
    title: 'Two overlay canvases, of sortingOrder 0 and 100',
    theirs: 2,
    roots: () => [
      { canvas: { sortingOrder: 100 }, children: [plate('Order 100', 34, -14, '#4a2f66')] },
      { canvas: { sortingOrder: 0 }, children: [plate('Order 0', -34, 14)] },
    ],
  },
];
