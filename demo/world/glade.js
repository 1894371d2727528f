/** The scenery. Nothing here knows of the UI. */
import * as THREE from 'three';

/**
 * A faceted object that casts and takes shadows.
 * @param {THREE.BufferGeometry} geometry
 * @param {THREE.ColorRepresentation} color
 * @param {[x: number, y: number, z: number]} position
 */
export function solid(geometry, color, position) {
  const mesh = new THREE.Mesh(
    geometry,
    new THREE.MeshLambertMaterial({ color, flatShading: true }),
  );
  mesh.position.set(...position);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

const haze = '#8f5c86';

/** From 0 to 1, and the same at every visit. */
const scatter = (/** @type {number} */ seed) => THREE.MathUtils.seededRandom(seed * 7919);

/** @type {(radius: number, angle: number, y: number) => [number, number, number]} */
export const around = (radius, angle, y) => [radius * Math.sin(angle), y, radius * Math.cos(angle)];

function sky() {
  const geometry = new THREE.SphereGeometry(150, 16, 48);
  const [horizon, middle, top] = ['#ffb27a', '#9a548c', '#1c1a4a'].map(
    (color) => new THREE.Color(color),
  );
  const positions = geometry.getAttribute('position');
  const colors = Array.from({ length: positions.count }, (_, index) => {
    const height = Math.max(positions.getY(index) / 150, 0);
    const rise = (/** @type {number} */ from, /** @type {number} */ to) =>
      THREE.MathUtils.smoothstep(height, from, to);
    return new THREE.Color(horizon)
      .lerp(new THREE.Color(middle), rise(0.02, 0.2))
      .lerp(new THREE.Color(top), rise(0.12, 0.42))
      .toArray();
  });
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3));
  return new THREE.Mesh(
    geometry,
    new THREE.MeshBasicMaterial({ vertexColors: true, side: THREE.BackSide, fog: false }),
  );
}

function ground() {
  const geometry = new THREE.PlaneGeometry(180, 180, 60, 60).rotateX(-Math.PI / 2);
  const positions = geometry.getAttribute('position');
  for (let index = 0; index < positions.count; index++) {
    const distance = Math.hypot(positions.getX(index), positions.getZ(index));
    positions.setY(
      index,
      (scatter(index) - 0.6) * 1.3 * THREE.MathUtils.smoothstep(distance, 7, 14),
    );
  }
  return solid(geometry, '#47784c', [0, 0, 0]);
}

/**
 * Many copies of a shape in a ring.
 * @param {THREE.BufferGeometry} geometry
 * @param {string} color
 * @param {{ count: number, from: number, to: number }} ring
 */
function ringOf(geometry, color, { count, from, to }) {
  const material = new THREE.MeshLambertMaterial({ color, flatShading: true });
  const copies = new THREE.InstancedMesh(geometry, material, count);
  const pose = new THREE.Object3D();
  for (let index = 0; index < count; index++) {
    pose.position.set(...around(from + (to - from) * scatter(index + 1), index * 2.4, 0));
    pose.scale.setScalar(0.6 + 0.7 * scatter(index + 500));
    pose.rotation.y = index;
    pose.updateMatrix();
    copies.setMatrixAt(index, pose.matrix);
  }
  return copies;
}

const pines = () =>
  [0, 1, 2].map((tier) =>
    ringOf(
      new THREE.ConeGeometry(1.5 - tier * 0.38, 2.3 - tier * 0.3, 7).translate(
        0,
        0.9 + tier * 1.1,
        0,
      ),
      '#24504a',
      { count: 170, from: 18, to: 42 },
    ),
  );

const standingStones = () =>
  [0.72, 1.45, 2.2, 2.85, 3.6, 4.3, 5.05, 5.9].map((angle, index) => {
    const height = 3 + 1.2 * scatter(index + 3);
    const stone = solid(
      new THREE.CylinderGeometry(0.36, 0.58, height, 5),
      '#8d87a6',
      around(7.2, angle, height / 2 - 0.1),
    );
    stone.rotation.set(0.1 * scatter(index) - 0.05, index, 0.1 * scatter(index + 9) - 0.05);
    return stone;
  });

function sunlight() {
  const sun = new THREE.DirectionalLight('#ffd0a0', 3);
  sun.position.set(14, 9, 9);
  sun.castShadow = true;
  Object.assign(sun.shadow.camera, { left: -11, right: 11, top: 9, bottom: -8 });
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.normalBias = 0.04;
  return sun;
}

/** `solids` holds what can come between the pointer and a canvas. */
export function createGlade() {
  const scene = new THREE.Scene();
  scene.fog = new THREE.Fog(haze, 16, 115);
  const solids = new THREE.Group().add(...standingStones());
  scene.add(
    sky(),
    ground(),
    solid(new THREE.CylinderGeometry(6, 6.2, 0.12, 14), '#7c7468', [0, 0, 0]),
    ...pines(),
    ringOf(new THREE.ConeGeometry(17, 17, 5), '#4a3f7a', { count: 34, from: 68, to: 88 }),
    ringOf(new THREE.DodecahedronGeometry(0.3), '#77728c', { count: 50, from: 7, to: 16 }),
    solids,
    new THREE.HemisphereLight('#b8b4ff', '#3a3050', 1.5),
    sunlight(),
  );
  return { scene, solids };
}
