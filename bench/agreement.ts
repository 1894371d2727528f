/** Says how alike two pictures are, overlooking how each library smooths edges and glyphs. */
import { backdrop } from './display.ts';

/** Below this, the libraries did not do the same work. */
export const leastAgreement = 0.95;

const tolerance = 20;

export interface Picture {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

function blockColor(
  { data, width }: Picture,
  left: number,
  top: number,
  blockSize: number,
): number[] {
  return [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let y = top; y < top + blockSize; y++) {
      for (let x = left; x < left + blockSize; x++) sum += data[(y * width + x) * 4 + channel] ?? 0;
    }
    return sum / blockSize ** 2;
  });
}

/** Of the blocks that either picture paints, the share whose mean colours match. */
export function agreement(first: Picture, second: Picture, blockSize = 8): number {
  let painted = 0;
  let matching = 0;
  for (let top = 0; top < first.height; top += blockSize) {
    for (let left = 0; left < first.width; left += blockSize) {
      const [one, other] = [
        blockColor(first, left, top, blockSize),
        blockColor(second, left, top, blockSize),
      ];
      if ([...one, ...other].every((level) => level === backdrop)) continue;
      painted++;
      const gaps = one.map((level, channel) => Math.abs(level - (other[channel] ?? 0)));
      if (Math.max(...gaps) <= tolerance) matching++;
    }
  }
  return painted && matching / painted;
}
