/** Three of the main workloads, with the program in bench/c in the place of JavaScript. */
import type { CStage } from '../page/c-stage.ts';
import type { Workload } from '../page/workload.ts';
import { move } from '../workloads/move.ts';
import { open } from '../workloads/open.ts';
import { text } from '../workloads/text.ts';

const fromC =
  (scene: Parameters<CStage['play']>[0], twin: (size: number) => Workload) =>
  (size: number): Workload => ({
    ...twin(size),
    tenter: undefined,
    c: (stage) => stage.play(scene, size),
  });

export const cMove = fromC('move', move);
export const cText = fromC('text', text);
export const cOpen = fromC('open', open);
