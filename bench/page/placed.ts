import type { NodeDescription } from 'tenter';
import type { Box } from './workload.ts';

export const placed = ({ x, y, width, height }: Box): NodeDescription => ({
  anchorMin: [0, 1],
  anchorMax: [0, 1],
  pivot: [0, 1],
  anchoredPosition: [x, -y],
  sizeDelta: [width, height],
});
