/** What the benchmark's page offers to the process that drives it. */
import type { WorkloadName } from '../targets.ts';
import { wideWorkloads } from '../wide/all.ts';
import type { WideName } from '../wide-cases.ts';
import { bars, movingBars } from '../workloads/bars.ts';
import { blink } from '../workloads/blink.ts';
import { hit } from '../workloads/hit.ts';
import { hud } from '../workloads/hud.ts';
import { idle } from '../workloads/idle.ts';
import { list } from '../workloads/list.ts';
import { masks } from '../workloads/masks.ts';
import { move } from '../workloads/move.ts';
import { open } from '../workloads/open.ts';
import { particles } from '../workloads/particles.ts';
import { popup } from '../workloads/popup.ts';
import { relayout } from '../workloads/relayout.ts';
import { scroll } from '../workloads/scroll.ts';
import { shared, sharedUnwatched } from '../workloads/shared.ts';
import { text } from '../workloads/text.ts';
import { tweens } from '../workloads/tweens.ts';
import { examineClock } from './clock.ts';
import { startFloor } from './floor.ts';
import { currentUI, startLibrary } from './libraries.ts';
import { watchMirror } from './mirror.ts';
import { watchWasmMemory } from './wasm-memory.ts';
import type { Library, Workload } from './workload.ts';

export type Entry = { library: Library } & (
  | { workload: WorkloadName; scale: number }
  | { wide: WideName; size: number }
);

const workloads: Record<WorkloadName, Workload> = {
  idle,
  blink,
  hud,
  popup,
  move: move(10_000),
  scroll,
  relayout,
  text: text(1000),
  masks,
  open: open(200),
  hit,
  list,
  tweens,
  particles,
  shared,
  sharedUnwatched,
  bars: bars(1000),
  movingBars: movingBars(1000),
};

/** Starts the library and gives the function that builds the scene, so memory can be read between. */
function start(entry: Entry) {
  return 'wide' in entry
    ? startLibrary(entry.library, wideWorkloads[entry.wide](entry.size), 1)
    : startLibrary(entry.library, workloads[entry.workload], entry.scale);
}

/** Who plays a wide case, Tenter first. Those with the same `setup` can use the same page. */
function castOf(name: WideName, size: number): { library: Library; setup: string }[] {
  const workload = wideWorkloads[name](size);
  const options = [workload.usesLayout, workload.usesEvents, workload.usesManyTextures];
  return (['tenter', 'c', 'pixi', 'pixiText', 'dom'] as const)
    .filter((library) => workload[library])
    .map((library) => ({
      library,
      setup: library.startsWith('pixi') ? `${library} ${options}` : library,
    }));
}

const benchmark = {
  start,
  startFloor,
  examineClock,
  castOf,
  currentUI,
  wasmBytes: watchWasmMemory(),
  mirror: watchMirror(),
};

declare global {
  interface Window {
    benchmark: typeof benchmark;
  }
}

window.benchmark = benchmark;
