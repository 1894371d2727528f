export interface Target {
  /** How many times shorter than Pixi's the script time should be. */
  speedup?: number;
  /** The same for a whole frame, with its rasterising. */
  wholeSpeedup?: number;
  /** How many of the timed thing one step does, where one alone is too short for the timer. */
  operations?: number;
  /** Pixi has no such feature. */
  isAlone?: true;
  /** The screen-reader mirror's cost is measured too. */
  timesMirror?: true;
  mostDraws?: number;
  mostGlCalls?: number;
  /** How many times as long a frame may take at ten times the size. */
  mostGrowth?: number;
}

export const largeScale = 10;
export const mostMemoryGrowth = 12;
export const mostMemoryShare = 1 / 3;
export const mostDownloadBytes = 240_000;

// Timings drift by about this much, so a smaller growth cannot be told from none.
const flat = 1.2;

const table = {
  idle: { mostGlCalls: 0 },
  blink: { speedup: 3, wholeSpeedup: 15, mostDraws: 1 },
  hud: { speedup: 3, wholeSpeedup: 1.5, mostDraws: 1, timesMirror: true },
  popup: { speedup: 3, wholeSpeedup: 1, mostDraws: 1 },
  move: { speedup: 5, wholeSpeedup: 1, timesMirror: true },
  scroll: { speedup: 4, wholeSpeedup: 2, mostDraws: 1, mostGrowth: flat, timesMirror: true },
  relayout: { speedup: 20, wholeSpeedup: 2, mostGrowth: 12 },
  text: { speedup: 15, wholeSpeedup: 3, timesMirror: true },
  masks: { speedup: 4, wholeSpeedup: 15, mostDraws: 10 },
  open: { speedup: 20, wholeSpeedup: 4, mostGrowth: 12 },
  hit: { speedup: 200, operations: 100 },
  list: { isAlone: true },
  tweens: { speedup: 3 },
  particles: { speedup: 2, mostDraws: 1 },
  shared: { isAlone: true, mostDraws: 1 },
  sharedUnwatched: { isAlone: true, mostDraws: 1 },
  bars: { isAlone: true, mostDraws: 1 },
  movingBars: { isAlone: true, mostDraws: 1 },
} as const;

export type WorkloadName = keyof typeof table;

export const targets: Record<WorkloadName, Target> = table;
