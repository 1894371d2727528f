import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';

export const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas') });
renderer.setPixelRatio(devicePixelRatio);
renderer.toneMapping = THREE.ACESFilmicToneMapping;

export const camera = new THREE.PerspectiveCamera(50, 1, 0.1, 100);
camera.position.set(0, 3, 10);
camera.lookAt(0, 1, 0);

const stone = new THREE.MeshLambertMaterial({ color: '#56607a' });
export const pillar = new THREE.Mesh(new THREE.CylinderGeometry(0.6, 0.7, 4, 12), stone);
pillar.position.y = 1;
const floor = new THREE.Mesh(new THREE.CylinderGeometry(5, 5, 0.2, 48), stone);
floor.position.y = -1;
const sun = new THREE.DirectionalLight('white', 1.5);
sun.position.set(4, 3, 5);

export const carousel = new THREE.Group();
const scene = new THREE.Scene().add(pillar, floor, sun, carousel);
scene.background = new THREE.Color('#141a2c');

export function addCrystal(color, angle) {
  const material = new THREE.MeshLambertMaterial({ emissive: color, emissiveIntensity: 3 });
  const crystal = new THREE.Mesh(new THREE.OctahedronGeometry(0.4), material);
  crystal.position.set(3 * Math.sin(angle), 0, 3 * Math.cos(angle));
  carousel.add(crystal);
  return crystal;
}

export const bloom = new UnrealBloomPass(new THREE.Vector2(256, 256), 0.7, 0.4, 1);
export const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(bloom);
composer.addPass(new OutputPass());

function resize() {
  renderer.setSize(innerWidth, innerHeight, false);
  composer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();
