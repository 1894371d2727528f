import { createThreeUI } from 'tenter/three';
import { setTheme } from 'tenter/widgets';
import { PerspectiveCamera, Raycaster, Timer, Vector2, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { reducedMotion } from '../motion.js';
import { select } from '../shell/dom.js';
import { themes } from '../themes.js';
import { createGlade } from './glade.js';
import { addGolems } from './golems.js';
import { addHud } from './hud.js';
import { addShrine } from './shrine.js';

/** In CSS pixels. A press that moves further turns the camera, and strikes nothing. */
const tapSlop = 6;

const canvas = select('canvas', HTMLCanvasElement);

/**
 * @param {WebGLRenderer} renderer
 * @param {PerspectiveCamera} camera
 */
function fit(renderer, camera) {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
  camera.aspect = canvas.clientWidth / canvas.clientHeight;
  // A phone on its side gets a closer view, so that the shrine's panel can be read.
  camera.zoom = canvas.clientHeight < 360 ? 1.6 : Math.min(camera.aspect * 1.25, 1);
  camera.updateProjectionMatrix();
}

/**
 * The UI stops the presses that it takes, so these listeners get only the game's.
 * @param {PerspectiveCamera} camera
 * @param {(raycaster: Raycaster) => void} listener
 */
function onTap(camera, listener) {
  const raycaster = new Raycaster();
  const press = new Vector2();
  canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => press.set(offsetX, offsetY));
  canvas.addEventListener('pointerup', ({ offsetX, offsetY }) => {
    if (Math.hypot(offsetX - press.x, offsetY - press.y) > tapSlop) return;
    const point = new Vector2(
      (2 * offsetX) / canvas.clientWidth - 1,
      1 - (2 * offsetY) / canvas.clientHeight,
    );
    raycaster.setFromCamera(point, camera);
    listener(raycaster);
  });
}

export async function start() {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;
  const camera = new PerspectiveCamera(42, 1, 0.5, 200);
  camera.position.set(2.5, 4.2, 13);
  const { scene, solids } = createGlade();
  fit(renderer, camera);
  new ResizeObserver(() => fit(renderer, camera)).observe(canvas);

  const ui = await createThreeUI(renderer, { camera });
  ui.blockRays(new Raycaster(), solids);

  setTheme(themes.Dusk);
  const hud = await addHud(ui);
  const golems = await addGolems(ui, solids, hud.countKill);
  const shrine = await addShrine(ui, solids, golems.all);
  onTap(camera, (raycaster) =>
    golems.owning(raycaster.intersectObject(solids)[0]?.object)?.hurt(0.34),
  );

  const controls = new OrbitControls(camera, canvas);
  controls.target.set(0, 2.2, 0);
  Object.assign(controls, {
    enablePan: false,
    minDistance: 6,
    maxDistance: 16,
    maxPolarAngle: 1.55,
  });
  controls.update();

  const timer = new Timer();
  let time = 0;
  const frame = () => {
    const dt = Math.min(timer.update().getDelta(), 0.1);
    if (!reducedMotion.matches) time += dt;
    golems.update(time, dt);
    shrine.update(time);
    renderer.render(scene, camera);
    ui.frame(dt);
  };
  frame();
  renderer.setAnimationLoop(frame);
  return { ui, root: hud.root, panel: shrine.panel, golems: golems.all, camera, renderer, frame };
}
