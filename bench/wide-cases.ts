/** The wide suite: what users do beyond the main scenes, each at a small and a large size. */
export interface WideCase {
  /** What happens in each frame, at the large size. */
  each: string;
  sizes: readonly [number, number];
  /** Targets, in place of the one that other work shares. */
  speedup?: number;
  mostMilliseconds?: number;
  /** In one turn. */
  mostFrames?: number;
  includesWait?: true;
  /** Pictures full of text are compared in larger blocks, since each library places glyphs its own way. */
  blockSize?: number;
}

const tree = { sizes: [5000, 50_000] } as const;
const panel = { sizes: [200, 2000] } as const;
const file = { sizes: [500, 5000] } as const;
const rows = { sizes: [100, 1000], speedup: 3 } as const;
const largeGroup = { sizes: [4000, 40_000], mostMilliseconds: 0.2 } as const;
const prose = { blockSize: 40 } as const;

const table = {
  add: { ...tree, each: 'A label is added among 50,000 nodes' },
  remove: { ...tree, each: 'One of them is destroyed' },
  reorder: { ...tree, each: 'One changes its place in the order' },
  reparent: { ...tree, each: 'One changes its parent' },
  toggle: { ...tree, each: 'One is hidden or shown' },
  fade: { ...panel, each: 'A panel of 2,000 nodes fades' },
  slide: { ...panel, each: 'It slides' },
  scale: { ...panel, each: 'It is scaled' },
  rotate: { ...panel, each: 'It turns' },
  resize: { ...panel, each: 'The canvas is resized, and the panel scales' },
  sprites: { sizes: [30, 300], each: '1,500 sprites from 300 files change tint' },
  deep: { sizes: [10, 100], each: 'A label changes inside 100 nested fitted groups' },
  log: { ...prose, sizes: [200, 2000], each: 'A message joins 2,000 in one wrapped text' },
  rowLog: { ...prose, sizes: [200, 2000], each: 'A message joins 2,000 in a fitted group' },
  rowHeight: { ...largeGroup, each: 'One row in a group of 40,000 changes its height' },
  rowText: { ...largeGroup, each: 'One row in a group of 40,000 changes its text' },
  paragraphs: { ...prose, sizes: [5, 50], each: '50 wrapped paragraphs change' },
  rich: { ...prose, sizes: [10, 100], each: '100 rich labels change' },
  newChinese: {
    ...prose,
    sizes: [50, 500],
    each: '500 Chinese characters show for the first time',
    // There are only so many characters, and a 2D canvas may draw them in the GPU process.
    mostFrames: 5,
    includesWait: true,
  },
  chinese: { ...prose, sizes: [50, 500], each: '500 Chinese labels change' },
  hover: { sizes: [1000, 10_000], each: '10,000 buttons move, and the pointer 4 times' },
  movingHits: { sizes: [1000, 10_000], each: '10,000 buttons move, with 20 hit tests' },
  navigate: { sizes: [500, 5000], each: 'The selection moves among 5,000 buttons' },
  custom: { sizes: [100, 1000], each: '1,000 custom graphics change shape' },
  material: { sizes: [100, 1000], each: "1,000 graphics change a material's parameter" },
  world: { sizes: [100, 1000], each: '1,000 world-space canvases and the camera move' },
  reactCreate: { ...rows, each: 'React makes 1,000 keyed rows' },
  reactChange: { ...rows, each: 'React changes the text of every tenth' },
  reactSwap: { ...rows, each: 'React swaps two' },
  reactClear: { ...rows, each: 'React removes them all' },
  cMove: { sizes: [1000, 10_000], each: 'move, from C' },
  cText: { sizes: [100, 1000], each: 'text, from C' },
  cOpen: { sizes: [20, 200], each: 'open, from C' },
  load: { ...file, each: 'A scene file of 5,000 nodes is loaded by URL and drawn' },
  toJSON: { ...file, each: 'It is written out by `toJSON`' },
  destroy: { ...file, each: 'It is destroyed' },
} as const;

export type WideName = keyof typeof table;

export const wideCases: Record<WideName, WideCase> = table;
