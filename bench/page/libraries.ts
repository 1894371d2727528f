/** Starts the page's library, or clears what it showed before, since a new page is slow to open. */
import type { UI } from 'tenter';
import { display } from '../display.ts';
import { type CStage, startC } from './c-stage.ts';
import { startDom } from './dom-stage.ts';
import { type PixiStage, startPixi } from './pixi-stage.ts';
import { Player } from './player.ts';
import { startTenter, type TenterStage } from './tenter-stage.ts';
import type { Animation, Library, Workload } from './workload.ts';

interface Started {
  draw(): void;
  build(): Animation | Promise<Animation> | undefined;
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
let tenter: TenterStage | undefined;
let pixi: PixiStage | undefined;
let c: CStage | undefined;
let dom: Awaited<ReturnType<typeof startDom>> | undefined;

export const currentUI = (): UI | undefined => tenter?.ui;

async function start(library: Library, workload: Workload, scale: number): Promise<Started> {
  canvas.style.width = `${display.width / devicePixelRatio}px`;
  canvas.style.height = `${display.height / devicePixelRatio}px`;
  if (library === 'tenter') {
    tenter?.ui.destroy();
    const stage = await startTenter(canvas, workload);
    tenter = stage;
    return { draw: stage.draw, build: () => workload.tenter?.(stage, scale) };
  }
  if (library === 'c') {
    c ??= await startC(canvas);
    return { draw: c.draw, build: () => c && workload.c?.(c) };
  }
  if (library === 'dom') {
    dom ??= await startDom();
    dom.root.replaceChildren();
    return { draw: dom.draw, build: () => dom && workload.dom?.(dom.root) };
  }
  pixi?.clear();
  pixi ??= await startPixi(canvas, workload);
  return { draw: pixi.draw, build: () => pixi && workload[library]?.(pixi) };
}

/** Gives the function that builds the scene. */
export async function startLibrary(library: Library, workload: Workload, scale: number) {
  const { draw, build } = await start(library, workload, scale);
  draw();
  const gl = library === 'dom' ? undefined : canvas.getContext('webgl2');
  return async () => {
    const animation = await build();
    if (!animation) throw new Error(`The workload has no version for ${library}.`);
    return new Player(gl ?? undefined, animation, draw);
  };
}
