/** The scene of hud, in which one label changes. */
import type { Workload } from '../page/workload.ts';
import { buildPixiCells, buildTenterCells, liftIntoRenderGroup } from './hud.ts';

const cell = 513;
const digits = (frame: number) => `${100 + ((frame * 17) % 900)}`;

const blinking = (label: { text: string } | null | undefined) => ({
  change(frame: number) {
    if (label) label.text = digits(frame);
  },
});

export const blink: Workload = {
  tenter: (stage) => blinking(buildTenterCells(stage)[cell]?.find('Label')?.text),

  pixi(stage) {
    const label = buildPixiCells(stage)[cell]?.text;
    liftIntoRenderGroup(stage.root, label ? [label] : []);
    return blinking(label);
  },
};
