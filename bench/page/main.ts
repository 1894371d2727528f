/** What the benchmark's page offers to the process that drives it. */
import type { WorkloadName } from '../targets.ts';
import { bars, movingBars } from '../workloads/bars.ts';
import { hit } from '../workloads/hit.ts';
import { hud } from '../workloads/hud.ts';
import { idle } from '../workloads/idle.ts';
import { list } from '../workloads/list.ts';
import { masks } from '../workloads/masks.ts';
import { move } from '../workloads/move.ts';
import { open } from '../workloads/open.ts';
import { relayout } from '../workloads/relayout.ts';
import { scroll } from '../workloads/scroll.ts';
import { shared, sharedUnwatched } from '../workloads/shared.ts';
import { text } from '../workloads/text.ts';
import { tweens } from '../workloads/tweens.ts';
import { startPixi } from './pixi-stage.ts';
import { Player } from './player.ts';
import { startTenter } from './tenter-stage.ts';
import { watchWasmMemory } from './wasm-memory.ts';
import type { Workload } from './workload.ts';

export interface Entry {
  library: 'tenter' | 'pixi';
  workload: WorkloadName;
  scale: number;
}

const workloads: Record<WorkloadName, Workload> = {
  idle,
  hud,
  move,
  scroll,
  relayout,
  text,
  masks,
  open,
  hit,
  list,
  tweens,
  shared,
  sharedUnwatched,
  bars,
  movingBars,
};

/** Starts the library and gives the function that builds the scene, so memory can be read between. */
async function start({ library, workload: name, scale }: Entry): Promise<() => Player> {
  if (!crossOriginIsolated) throw new Error('Fine timers need the COOP and COEP headers.');
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const workload = workloads[name];
  if (library === 'tenter') {
    const stage = await startTenter(canvas, workload);
    stage.draw();
    return () => new Player(canvas, workload.tenter(stage, scale), stage.draw);
  }
  const { pixi } = workload;
  if (!pixi) throw new Error(`Pixi has no version of ${name}.`);
  if (workload.usesEvents) await import('pixi-events');
  const stage = await startPixi(canvas, workload.usesLayout);
  stage.draw();
  return () => new Player(canvas, pixi(stage), stage.draw);
}

declare global {
  interface Window {
    benchmark: { start: typeof start; wasmBytes(): number };
  }
}

window.benchmark = { start, wasmBytes: watchWasmMemory() };
