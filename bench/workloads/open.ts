/** The list of scroll, built from nothing. The sprites and the font are loaded. */
import type { Container } from 'pixi.js';
import type { UINode } from 'tenter';
import type { Workload } from '../page/workload.ts';
import { buildPixiList, buildTenterList } from './scroll.ts';

export const open = (rowCount: number): Workload => ({
  usesLayout: true,

  tenter(stage, scale) {
    let list: UINode | undefined;
    return {
      change() {
        list = buildTenterList(stage, rowCount * scale).viewport;
      },
      undo() {
        list?.destroy();
        list = undefined;
      },
    };
  },

  pixi(stage) {
    let list: Container | undefined;
    return {
      change() {
        list = buildPixiList(stage, rowCount).viewport;
      },
      undo() {
        list?.destroy({ children: true, context: true });
        list = undefined;
      },
    };
  },
});
