/**
 * A headless UI has the device's true size, and gives the scale factor. The canvas then shows the
 * HUD at that factor, times the zoom that fits the device in the window.
 */
import { createUI } from 'tenter';
import { place } from 'tenter/widgets';
import { find } from '../find.js';
import { offer, select, showFigures } from '../shell/dom.js';
import { devices } from './devices.js';
import { short, stepsOf } from './formula.js';

/** @type {import('tenter').Vector2} */
const referenceResolution = [1280, 720];
/** In CSS pixels, round the screen. */
const margin = 28;
/** In the device's pixels. */
const [smallest, keyStep] = [240, 40];

const form = select('form.controls', HTMLFormElement);
const stage = select('.stage', HTMLElement);
const screen = select('#screen', HTMLElement);
const menu = select('[name=device]', HTMLSelectElement);

/** @param {import('tenter').UI} ui */
async function loadHud(ui) {
  const root = await ui.load('hud.json');
  find(root, 'SafeArea').set({ safeArea: null, ...place('stretch') });
  find(root, 'SafeArea/Inventory').destroy();
  root.add({
    name: 'Reference',
    sizeDelta: referenceResolution,
    roundedRect: { color: '#0000', borderWidth: 3, borderColor: '#8fd4f5' },
    children: [
      {
        ...place('stretch'),
        text: {
          text: referenceResolution.join(' × '),
          fontSize: 44,
          color: '#d6f1ff',
          alignment: 'middleCenter',
          shadowColor: '#000a',
          shadowBlur: 6,
        },
      },
    ],
  });
  return root;
}

/** @returns {import('tenter').NodeProperties['canvasScaler']} */
function chosenScaler() {
  const {
    device: _,
    scaleFactor,
    matchWidthOrHeight,
    ...modes
  } = Object.fromEntries(new FormData(form));
  return {
    ...modes,
    referenceResolution,
    scaleFactor: Number(scaleFactor),
    matchWidthOrHeight: Number(matchWidthOrHeight),
  };
}

/** @param {import('tenter').UINode['canvasScaler']} scaler */
function showFieldsOf({ uiScaleMode, screenMatchMode, matchWidthOrHeight, scaleFactor }) {
  const followsScreen = uiScaleMode === 'scaleWithScreenSize';
  const applies = {
    screenMatchMode: followsScreen,
    matchWidthOrHeight: followsScreen && screenMatchMode === 'matchWidthOrHeight',
    scaleFactor: uiScaleMode.endsWith('PixelSize'),
    physicalUnit: uiScaleMode === 'constantPhysicalSize',
  };
  for (const [name, isShown] of Object.entries(applies)) {
    select(`.field:has([name=${name}])`, HTMLElement).hidden = !isShown;
  }
  select('[name=match]', HTMLOutputElement).value = short(matchWidthOrHeight);
  select('[name=factor]', HTMLOutputElement).value = short(scaleFactor);
}

/**
 * Calls `resize` with the size that is asked for, in CSS pixels, or `nudge` with a direction.
 * @param {{ resize(width: number, height: number): void, nudge(x: number, y: number): void, release(): void }} actions
 */
function followCorner({ resize, nudge, release }) {
  const corner = select('#corner', HTMLElement);
  corner.addEventListener('pointerdown', ({ pointerId }) => corner.setPointerCapture(pointerId));
  corner.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (!corner.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = stage.getBoundingClientRect();
    resize(
      Math.min(2 * (clientX - x) - width, width - margin),
      Math.min(2 * (clientY - y) - height, height - margin),
    );
  });
  corner.addEventListener('lostpointercapture', release);
  corner.addEventListener('keydown', ({ key }) => {
    const is = (/** @type {string} */ side) => Number(key === `Arrow${side}`);
    if (key.startsWith('Arrow')) nudge(is('Right') - is('Left'), is('Down') - is('Up'));
  });
}

export async function start() {
  const ui = await createUI({ canvas: select('canvas', HTMLCanvasElement) });
  const root = await loadHud(ui);
  const model = await createUI({ width: 1, height: 1 });
  const modelRoot = await model.load({ version: 1, root: { canvasScaler: {} } });
  let device = devices['Phone with a notch'];
  let zoom = 1;

  const show = () => {
    const { width, height, ...display } = device;
    model.resize(width, height, display);
    modelRoot.set({ canvasScaler: chosenScaler() });
    const { scaleFactor } = modelRoot.canvas;
    Object.assign(screen.style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
    root.set({
      canvasScaler: { uiScaleMode: 'constantCssPixelSize', scaleFactor: scaleFactor * zoom },
    });
    const [left, bottom, right, top] = device.safeAreaInsets.map((inset) => inset / scaleFactor);
    find(root, 'SafeArea').set(place('stretch', { margin: { left, bottom, right, top } }));
    showFieldsOf(modelRoot.canvasScaler);
    showFigures({
      Screen: `${width} × ${height} px`,
      Canvas: `${Math.round(modelRoot.rect.width)} × ${Math.round(modelRoot.rect.height)} units`,
      ...stepsOf(modelRoot.canvasScaler, device),
      'Scale factor': short(scaleFactor),
    });
  };
  // It leaves room to drag the screen larger.
  const fit = () => {
    const room = [
      (stage.clientWidth - 2 * margin) / device.width,
      (stage.clientHeight - 2 * margin) / device.height,
    ];
    zoom = Math.max(0.92 * Math.min(...room), 0.01);
    show();
  };
  const setSize = (/** @type {number} */ width, /** @type {number} */ height) => {
    const whole = (/** @type {number} */ length) =>
      Math.min(Math.max(Math.round(length), smallest), 7680);
    device = {
      ...device,
      width: whole(width),
      height: whole(height),
      safeAreaInsets: [0, 0, 0, 0],
    };
    menu.value = 'Custom';
    show();
  };

  offer(menu, [...Object.keys(devices), 'Custom']);
  menu.addEventListener('input', () => {
    device = Reflect.get(devices, menu.value) ?? device;
    fit();
  });
  form.addEventListener('input', show);
  new ResizeObserver(fit).observe(stage);
  followCorner({
    resize: (width, height) => setSize(width / zoom, height / zoom),
    nudge(x, y) {
      setSize(device.width + x * keyStep, device.height + y * keyStep);
      fit();
    },
    release: fit,
  });
  fit();
  return { ui, root };
}
