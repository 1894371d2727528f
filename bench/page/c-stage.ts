/** Starts the program in bench/c, which makes each frame's changes itself. */
import { display } from '../display.ts';
import { paintSheet } from './sheet.ts';
import type { Animation } from './workload.ts';

interface Program {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _start(sheet: number, width: number, height: number): void;
  _build(scene: number, size: number): void;
  _change(frame: number): void;
  _undo(): void;
  _draw(): void;
}

/** In the order of `SceneKind`. */
const scenes = ['move', 'text', 'open'] as const;

export interface CStage {
  /** Replaces the scene before. */
  play(scene: (typeof scenes)[number], size: number): Animation;
  draw(): void;
}

export async function startC(canvas: HTMLCanvasElement): Promise<CStage> {
  Object.assign(canvas, display);
  const address = '/c/program.mjs';
  const program: Program = await (await import(address)).default();
  const sheet = paintSheet();
  const context = sheet.getContext('2d') as CanvasRenderingContext2D;
  const { data } = context.getImageData(0, 0, sheet.width, sheet.height);
  const pointer = program._malloc(data.length);
  program.HEAPU8.set(data, pointer);
  program._start(pointer, sheet.width, sheet.height);
  return {
    play(scene, size) {
      program._build(scenes.indexOf(scene), size);
      return { change: program._change, undo: scene === 'open' ? program._undo : undefined };
    },
    draw: program._draw,
  };
}
