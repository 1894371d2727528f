export interface Target {
  /** What happens in each frame. */
  each: string;
  /** How many times shorter than Pixi's the script time should be. */
  speedup?: number;
  /** The same for a whole frame, with its rasterising. */
  wholeSpeedup?: number;
  /** It is timed in a loop, and one step does this many of the timed thing. */
  operations?: number;
  /** Pixi has no such feature. */
  isAlone?: true;
  /** It is also played at `largeScale` times the size. */
  grows?: true;
  /** The screen-reader mirror's cost is measured too. */
  timesMirror?: true;
  mostGlCalls?: number;
  mostUploadBytes?: number;
  /** Of Pixi's. */
  mostMemoryShare?: number;
}

export const largeScale = 10;
/** Of time and of memory, at `largeScale` times the size. */
export const mostGrowth = 12;
export const mostDownloadBytes = 240_000;
export const mostCoreDownloadBytes = 120_000;
export const mostGameDraws = 4;

/** Other work must be this many times as fast as its peer, or take at most so many floors. */
export const otherWork = { speedup: 2, mostFloors: 2 };

const table = {
  idle: { each: 'Nothing, among 5,000 graphics', mostGlCalls: 0 },
  blink: { each: 'One label of those changes', speedup: 3, wholeSpeedup: 15 },
  hud: {
    each: '50 fills and 20 labels of those change',
    speedup: 3,
    wholeSpeedup: 1.5,
    mostUploadBytes: 40_000,
    mostMemoryShare: 1 / 3,
    timesMirror: true,
  },
  popup: {
    each: 'A panel of 2,000, with a clipped list, scales and fades',
    speedup: 3,
    wholeSpeedup: 1,
    mostUploadBytes: 1000,
  },
  move: { each: '10,000 images move', speedup: 5, wholeSpeedup: 1, timesMirror: true },
  scroll: {
    each: '1,000 clipped rows scroll',
    speedup: 4,
    wholeSpeedup: 2,
    grows: true,
    timesMirror: true,
  },
  relayout: {
    each: '5,001 flexible nodes change width',
    speedup: 20,
    wholeSpeedup: 2,
    grows: true,
  },
  text: { each: '1,000 labels change', speedup: 15, wholeSpeedup: 3, timesMirror: true },
  masks: { each: 'One of 200 stencil masks moves', speedup: 4, wholeSpeedup: 15 },
  open: { each: '200 rows are built and drawn', speedup: 20, wholeSpeedup: 4, grows: true },
  hit: { each: 'One hit test among 10,000, in a loop', speedup: 200, operations: 100 },
  tweens: { each: '5,000 tweens advance; Pixi has GSAP', speedup: 3 },
  particles: { each: '10,000 particles move; Pixi has a `ParticleContainer`', speedup: 2 },
  list: { each: 'A recycled list of a million rows scrolls', isAlone: true },
  shared: { each: "A small HUD changes in a host's context", isAlone: true },
  sharedUnwatched: { each: "The same, asking GL for the host's state", isAlone: true },
  bars: { each: 'A camera circles 1,000 world-space bars', isAlone: true },
  movingBars: { each: 'The same, and the bars move', isAlone: true },
} as const;

export type WorkloadName = keyof typeof table;

export const targets: Record<WorkloadName, Target> = table;
