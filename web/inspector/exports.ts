/** The functions of src/bridge/inspect.c. */
import type { Pointer } from '../core/exports.js';

declare module '../core/exports.js' {
  interface Exports {
    watchStages(watches: boolean): void;
    nearestHandler(node: Pointer, type: number): Pointer;
    describeBatch(index: number): number;
    describeSpan(position: number, end: number): Pointer;
    describeRegion(index: number): number;
    describeSprite(sprite: Pointer): number;
    hasAtlasPage(page: number): number;
    attachAtlasPage(page: number): number;
  }
}
