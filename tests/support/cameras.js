// Cameras for tests, built by three.js so that no expected value comes from the code under test.
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';

export function perspective({ fov = 90, aspect = 1, at = [0, 0, 10], towards = [0, 0, 0] } = {}) {
  const camera = new PerspectiveCamera(fov, aspect, 0.1, 1000);
  camera.position.set(...at);
  camera.lookAt(...towards);
  camera.updateMatrixWorld();
  return camera;
}

export function orthographic(halfSize, at = [0, 0, 10]) {
  const camera = new OrthographicCamera(-halfSize, halfSize, halfSize, -halfSize, 0.1, 1000);
  camera.position.set(...at);
  camera.updateMatrixWorld();
  return camera;
}

export const matricesOf = (camera) => ({
  view: camera.matrixWorldInverse.elements,
  projection: camera.projectionMatrix.elements,
});

/** Where a point of an object's own space falls on a square display. */
export function project(camera, object, [x, y, z = 0], size = 400) {
  object.updateWorldMatrix(true, false);
  const point = object.localToWorld(new Vector3(x, y, z)).project(camera);
  return [((point.x + 1) * size) / 2, ((point.y + 1) * size) / 2];
}
