import type { Camera, Intersection, Object3D, Raycaster } from 'three';
import { type RayBlocker, TenterError } from '../index.js';

/** What a canvas lies flat against does not hide it. A share of the distance. */
const tolerance = 1e-4;

/** A raycaster also finds what is not drawn. */
function isDrawn({ object }: Intersection): boolean {
  if ((object as { material?: { visible?: boolean } }).material?.visible === false) return false;
  let above: Object3D | null = object;
  while (above?.visible) above = above.parent;
  return !above;
}

/** An array is read at each ray, so it may change. */
export function blockerFor(
  ui: { camera: Camera | null },
  raycaster: Raycaster,
  objects: Object3D | readonly Object3D[],
): RayBlocker {
  const list = (Array.isArray(objects) ? objects : [objects]) as Object3D[];
  if (!raycaster?.ray || !list.every((object) => object?.isObject3D)) {
    throw new TenterError(
      'ui.blockRays: expected a THREE.Raycaster, then an object or an array of them',
    );
  }
  return ({ origin, direction, distance }) => {
    const { far } = raycaster;
    raycaster.ray.origin.set(...origin);
    raycaster.ray.direction.set(...direction);
    raycaster.far = distance * (1 - tolerance);
    if (ui.camera) raycaster.camera = ui.camera; // sprites need it
    const hits = raycaster.intersectObjects(list);
    raycaster.far = far;
    return hits.some(isDrawn);
  };
}
