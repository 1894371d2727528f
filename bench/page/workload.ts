import type { CStage } from './c-stage.ts';
import type { PixiStage } from './pixi-stage.ts';
import type { TenterStage } from './tenter-stage.ts';

export interface Animation {
  /** Makes one frame's changes. It is timed together with the drawing that follows. */
  change(frame: number): void;
  /** Work that comes before `change` and is timed with it. Only the wide suite waits for it. */
  load?(): Promise<void>;
  /** Undoes a change that cannot be made twice. It is not timed. */
  undo?(): void;
  /** False if `change` alone is the work, and no frame follows it. */
  isDrawn?: false;
}

/** One picture and its changes, written once for each library. */
export interface Workload {
  /** Loading @pixi/layout slows every Pixi container, so a workload that can do without it does. */
  usesLayout?: boolean;
  usesEvents?: boolean;
  /** Lets Pixi batch as many textures as the device has units. */
  usesManyTextures?: boolean;
  /** Has Tenter draw in a host's context, with these options. */
  sharing?: { watchState: boolean };
  /** `scale` multiplies the size of the scene, in the workloads whose growth is measured. */
  tenter?(stage: TenterStage, scale: number): Animation | Promise<Animation>;
  /** Absent where Pixi has no such feature. */
  pixi?(stage: PixiStage): Animation;
  /** With Text, where BitmapText cannot do it or may be slower. */
  pixiText?(stage: PixiStage): Animation;
  dom?(root: HTMLElement): Animation;
  c?(stage: CStage): Animation;
}

export type Library = 'tenter' | 'c' | 'pixi' | 'pixiText' | 'dom';

/** In pixels from the parent's top-left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const fontSize = 12;

/** Jumps about in the range, the same way for every library. */
export const pick = (step: number, range: number): number => (step * 7919) % range;

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
