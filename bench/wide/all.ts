import type { Workload } from '../page/workload.ts';
import type { WideName } from '../wide-cases.ts';
import { movingBars } from '../workloads/bars.ts';
import { chinese, newChinese } from './chinese.ts';
import { custom, material } from './extensions.ts';
import { deep, log, rowLog } from './fitted.ts';
import { cMove, cOpen, cText } from './from-c.ts';
import { hover, movingHits, navigate } from './input.ts';
import { rowHeight, rowText } from './large-group.ts';
import { fade, resize, rotate, scale, slide } from './panel.ts';
import { paragraphs, rich } from './prose.ts';
import { reactChange, reactClear, reactCreate, reactSwap } from './react.ts';
import { destroy, load, toJSON } from './scene-file.ts';
import { sprites } from './sprites.ts';
import { add, remove, reorder, reparent, toggle } from './tree.ts';

export const wideWorkloads: Record<WideName, (size: number) => Workload> = {
  add,
  remove,
  reorder,
  reparent,
  toggle,
  fade,
  slide,
  scale,
  rotate,
  resize,
  sprites,
  deep,
  log,
  rowLog,
  rowHeight,
  rowText,
  paragraphs,
  rich,
  newChinese,
  chinese,
  hover,
  movingHits,
  navigate,
  custom,
  material,
  world: movingBars,
  reactCreate,
  reactChange,
  reactSwap,
  reactClear,
  cMove,
  cText,
  cOpen,
  load,
  toJSON,
  destroy,
};
