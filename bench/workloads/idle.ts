/** The scene of hud, with nothing changing. */
import type { Workload } from '../page/workload.ts';
import { buildPixiCells, buildTenterCells } from './hud.ts';

const still = { change() {} };

export const idle: Workload = {
  tenter(stage) {
    buildTenterCells(stage);
    return still;
  },

  pixi(stage) {
    buildPixiCells(stage);
    return still;
  },
};
