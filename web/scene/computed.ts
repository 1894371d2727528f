/** The members of live components that are not stored properties. */

import { controlMembers, type Owned } from '../controls/computed.js';
import { readCanvasMetrics } from '../generated/structs.js';
import { textMembers } from '../text/computed.js';
import type { UINode } from './node.js';
import type { Vector2 } from './value-types.js';

export type * from '../animation/computed.js';
export type * from '../controls/computed.js';
export type { TextComputed } from '../text/computed.js';

export interface CanvasComputed {
  /** Device pixels per unit, as the root's scaler decides. */
  readonly scaleFactor: number;
  /** A sprite of this pixelsPerUnit shows one pixel per unit. */
  readonly referencePixelsPerUnit: number;
  /** The size of the display in device pixels. */
  readonly renderingDisplaySize: Vector2;
  /** Whether its node is a root. */
  readonly isRootCanvas: boolean;
  /** The root node above this canvas. */
  readonly rootCanvas: UINode;
  /** Its place among the canvases drawn in the latest frame, or -1. */
  readonly renderOrder: number;
}

export interface NativeSized {
  /** Sets sizeDelta to the sprite's own size in units, and anchorMax to anchorMin. */
  setNativeSize(): void;
}

function canvasValues({ node }: Owned, field: string) {
  node.world.exports.getCanvas(node.live(`canvas.${field}`));
  return readCanvasMetrics(node.world);
}

const canvas: CanvasComputed & ThisType<Owned> = {
  get scaleFactor() {
    return canvasValues(this, 'scaleFactor').scaleFactor;
  },
  get referencePixelsPerUnit() {
    return canvasValues(this, 'referencePixelsPerUnit').referencePixelsPerUnit;
  },
  get renderingDisplaySize() {
    return Object.freeze(canvasValues(this, 'renderingDisplaySize').displaySize);
  },
  get isRootCanvas() {
    return this.node.parent === null;
  },
  get rootCanvas() {
    return this.node.root;
  },
  get renderOrder() {
    return this.node.world.exports.renderOrder(this.node.live('canvas.renderOrder'));
  },
};

const nativeSized: NativeSized & ThisType<Owned> = {
  setNativeSize() {
    const { world } = this.node;
    const pointer = this.node.live('setNativeSize');
    world.check(world.exports.setNativeSize(pointer), pointer, 'setNativeSize');
    world.changed();
  },
};

/** By the name that the property table gives. */
export const computedMembers: Record<string, object[]> = {
  CanvasComputed: [canvas],
  NativeSized: [nativeSized],
  TextComputed: [textMembers],
  ...controlMembers,
};
