export interface Target {
  /** How many times shorter than Pixi's the script time should be. */
  speedup?: number;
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
export const mostWholeFrameShare = 2 / 3;
export const mostMemoryShare = 1 / 4;
export const mostDownloadBytes = 100_000;

// Timings drift by about this much, so a smaller growth cannot be told from none.
const flat = 1.2;

const table = {
  idle: { mostGlCalls: 0 },
  hud: { speedup: 5, mostDraws: 1, timesMirror: true },
  move: { speedup: 5, timesMirror: true },
  scroll: { speedup: 4, mostDraws: 1, mostGrowth: flat, timesMirror: true },
  relayout: { speedup: 20, mostGrowth: 12 },
  text: { speedup: 15, timesMirror: true },
  masks: { speedup: 4, mostDraws: 10 },
  open: { speedup: 15, mostGrowth: 12 },
  hit: { speedup: 100, operations: 100 },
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
