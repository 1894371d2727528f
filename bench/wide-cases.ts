/** The wide suite: what users do beyond the nine scenes, each at a small and a large size. */
export interface WideCase {
  each: string;
  sizes: readonly [number, number];
  /** In one turn. */
  mostFrames?: number;
  includesWait?: true;
  /** Pictures full of text are compared in larger blocks, since each library places glyphs its own way. */
  blockSize?: number;
}

const tree = { sizes: [5000, 50_000] } as const;
const panel = { sizes: [200, 2000] } as const;
const file = { sizes: [500, 5000] } as const;
const rows = { sizes: [100, 1000] } as const;
const prose = { blockSize: 40 } as const;

const table = {
  add: { ...tree, each: 'A label is added among the nodes' },
  remove: { ...tree, each: 'One is destroyed' },
  reorder: { ...tree, each: 'A node changes its place in the order' },
  reparent: { ...tree, each: 'A node changes its parent' },
  toggle: { ...tree, each: 'A node is hidden or shown' },
  fade: { ...panel, each: 'A panel fades' },
  slide: { ...panel, each: 'It slides' },
  scale: { ...panel, each: 'It is scaled' },
  rotate: { ...panel, each: 'It turns' },
  resize: { ...panel, each: 'The canvas is resized, and the panel scales' },
  sprites: { sizes: [30, 300], each: 'Five sprites from each file change tint' },
  deep: { sizes: [10, 100], each: 'A label changes inside nested fitted groups' },
  log: { ...prose, sizes: [200, 2000], each: 'A message joins a log in one wrapped text' },
  rowLog: { ...prose, sizes: [200, 2000], each: 'A message joins a fitted group of them' },
  paragraphs: { ...prose, sizes: [5, 50], each: 'Wrapped paragraphs all change' },
  rich: { ...prose, sizes: [10, 100], each: 'Rich labels all change' },
  newChinese: {
    ...prose,
    sizes: [50, 500],
    each: 'Chinese characters show for the first time',
    // There are only so many characters, and a 2D canvas may draw them in the GPU process.
    mostFrames: 5,
    includesWait: true,
  },
  chinese: { ...prose, sizes: [50, 500], each: 'Chinese labels all change' },
  hover: { sizes: [1000, 10_000], each: 'Buttons all move, and the pointer 4 times' },
  movingHits: { sizes: [1000, 10_000], each: 'Buttons all move, with 20 hit tests' },
  navigate: { sizes: [500, 5000], each: 'The selection moves among buttons' },
  custom: { sizes: [100, 1000], each: 'Custom graphics all change shape' },
  material: { sizes: [100, 1000], each: 'Graphics with a material all change a parameter' },
  world: { sizes: [100, 1000], each: 'World-space canvases and the camera move' },
  reactCreate: { ...rows, each: 'Keyed rows are made through React' },
  reactChange: { ...rows, each: 'Every tenth changes its text' },
  reactSwap: { ...rows, each: 'Two change places' },
  reactClear: { ...rows, each: 'All are removed' },
  cMove: { sizes: [1000, 10_000], each: 'move, from C' },
  cText: { sizes: [100, 1000], each: 'text, from C' },
  cOpen: { sizes: [20, 200], each: 'open, from C' },
  load: { ...file, each: 'A scene file is loaded by URL and drawn' },
  toJSON: { ...file, each: 'A scene is written out' },
  destroy: { ...file, each: 'A scene is destroyed' },
} as const;

export type WideName = keyof typeof table;

export const wideCases: Record<WideName, WideCase> = table;
