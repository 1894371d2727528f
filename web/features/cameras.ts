/** The host's camera and world, as camera and world canvases need them. */

import { addFeature } from '../add-feature.js';
import { aBoolean, type Check, checkObject } from '../core/checks.js';
import { reasonFor, TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import {
  cameraProjectionAt,
  cameraReversedDepthAt,
  cameraViewAt,
  readRay,
} from '../generated/structs.js';
import type { UINode } from '../scene/node.js';
import type { World } from '../scene/world.js';
import type { UI } from '../ui.js';

/** 16 numbers, column by column, as WebGL has them. */
export type Matrix = ArrayLike<number>;

export type Vector3 = readonly [x: number, y: number, z: number];

export interface Camera {
  /** From the world to the camera's own space. */
  view: Matrix;
  /** From the camera's own space to clip space. */
  projection: Matrix;
  /** Whether nearer things have the greater depth. @default false */
  reversedDepth?: boolean;
}

/** From the camera to a node under a pointer, in the world's units. */
export interface Ray {
  /** Where it starts. */
  readonly origin: Vector3;
  /** Its length is 1. */
  readonly direction: Vector3;
  /** From `origin` to the hit. */
  readonly distance: number;
  /** The node that it hits. */
  readonly node: UINode;
}

/** Returns true if one of the game's objects lies on the ray, within its distance. */
export type RayBlocker = (ray: Ray) => boolean;

declare module '../ui.js' {
  interface UI {
    /**
     * Sets the camera for screenSpaceCamera and worldSpace canvases. Call it whenever the camera
     * changes.
     */
    setCamera(camera: Camera | null): void;
    /** Places a world-space root, as a parent's transform would. Null stands for the identity. */
    setWorldMatrix(root: UINode, matrix: Matrix | null): void;
    /**
     * Lets the game's objects block pointers from reaching a camera or world canvas behind them.
     */
    rayBlocker: RayBlocker | null;
  }
}

const blockers = new WeakMap<World, RayBlocker | null>();

const aMatrix: Check = {
  test: (value) => typeof value === 'object' && (value as Matrix | null)?.length === 16,
  expected: '16 numbers, column by column',
};

const cameraChecks = { view: aMatrix, projection: aMatrix, reversedDepth: aBoolean };
const matrices = ['view', 'projection'];

function setCamera(world: World, camera: Camera | null): void {
  if (camera !== null) {
    checkObject(camera, 'ui.setCamera: ', cameraChecks, matrices);
    const { numbers, bytes, scratch } = world;
    numbers.set(camera.view, cameraViewAt / 8);
    numbers.set(camera.projection, cameraProjectionAt / 8);
    bytes[scratch + cameraReversedDepthAt] = camera.reversedDepth ? 1 : 0;
  }
  const status = world.exports.setCamera(camera ? world.scratch : 0);
  if (status) throw new TenterError(`ui.setCamera: view and projection ${reasonFor(status)}`);
  world.askForFrame();
}

function setWorldMatrix(world: World, root: UINode, matrix: Matrix | null): void {
  const pointer = root?.world === world ? root.pointer : 0;
  if (!pointer) {
    throw new TenterError(
      unexpected('ui.setWorldMatrix: the root', root, 'a live node of this UI'),
    );
  }
  if (matrix !== null && !aMatrix.test(matrix)) {
    throw world.errorAt(pointer, unexpected('the world matrix', matrix, aMatrix.expected));
  }
  if (matrix) world.numbers.set(matrix);
  world.check(
    world.exports.setWorldMatrix(pointer, matrix ? world.scratch : 0),
    pointer,
    'the world matrix',
  );
  world.askForFrame();
}

/** A blocker that throws blocks nothing. */
function blocksRay(world: World, address: Pointer, node: Pointer): boolean {
  const ray = { ...readRay(world, address), node: world.handle(node) };
  return Boolean(world.guard(() => blockers.get(world)?.(ray)));
}

addFeature({
  ui: {
    setCamera(camera) {
      setCamera(this.world.alive('setCamera'), camera);
    },
    setWorldMatrix(root, matrix) {
      setWorldMatrix(this.world.alive('setWorldMatrix'), root, matrix);
    },
    get rayBlocker() {
      return blockers.get((this as UI).world) ?? null;
    },
    set rayBlocker(blocker) {
      const world = (this as UI).world.alive('rayBlocker');
      if (blocker !== null && typeof blocker !== 'function') {
        throw new TenterError(unexpected('ui.rayBlocker', blocker, 'a function or null'));
      }
      blockers.set(world, blocker);
      world.exports.watchRays(blocker !== null);
      world.askForFrame();
    },
  },
  start: (world) => ({ blocksRay: (ray, node) => blocksRay(world, ray, node) }),
});
