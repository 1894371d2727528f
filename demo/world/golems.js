/** Golems that walk round the shrine, each under a world-space health bar. */
import { place } from 'tenter/widgets';
import { BoxGeometry, DodecahedronGeometry, Group, Mesh, MeshBasicMaterial, Object3D } from 'three';
import { find } from '../find.js';
import { spritesNamed } from '../sprites.js';
import { around, solid } from './glade.js';

const kinds = [
  { name: 'Moss golem', color: '#6f9468' },
  { name: 'Clay golem', color: '#b57f5c' },
  { name: 'Slate golem', color: '#6c7ca4' },
  { name: 'Ash golem', color: '#8f8896' },
  { name: 'Rust golem', color: '#a85a48' },
];

const fullHealth = 300;
/** In seconds. */
const restTime = 4;

/** @type {(name: string) => import('tenter').Scene} */
const healthBar = (name) => ({
  version: 1,
  sprites: spritesNamed(['bar']),
  root: {
    name,
    canvas: { renderMode: 'worldSpace', faceCamera: true },
    canvasGroup: { blocksRaycasts: false },
    sizeDelta: [130, 16],
    localScale: [0.01, 0.01],
    roundedRect: { color: '#14111c', cornerRadius: 4, borderWidth: 1.5, borderColor: '#9a7436' },
    children: [
      {
        name: 'Fill',
        ...place('stretch', { margin: 3 }),
        image: { sprite: 'bar', color: '#f0443c', type: 'filled', fillMethod: 'horizontal' },
      },
      {
        name: 'Name',
        anchoredPosition: [0, 23],
        sizeDelta: [200, 30],
        text: {
          text: name,
          fontSize: 21,
          alignment: 'middleCenter',
          outlineWidth: 2,
          outlineColor: '#14111c',
        },
      },
    ],
  },
});

/** @param {string} color */
function bodyOf(color) {
  /** @type {(size: number, x: number, y: number, z?: number) => Mesh} */
  const rock = (size, x, y, z = 0) => solid(new DodecahedronGeometry(size), color, [x, y, z]);
  const eyes = [-0.1, 0.1].map(
    (x) =>
      new Mesh(
        new BoxGeometry(0.09, 0.05, 0.1).translate(x, 1.56, 0.33),
        new MeshBasicMaterial({ color: '#ffe27a' }),
      ),
  );
  const limbs = [-1, 1].flatMap((side) => [
    rock(0.26, side * 0.58, 1.2),
    rock(0.24, side * 0.7, 0.72, 0.1),
    rock(0.27, side * 0.27, 0.28),
  ]);
  return new Group().add(rock(0.54, 0, 0.94), rock(0.28, 0, 1.54, 0.12), ...eyes, ...limbs);
}

/**
 * @param {import('tenter').UINode} bar
 * @param {number} points
 */
async function floatNumber(bar, points) {
  const number = bar.add({
    anchoredPosition: [0, 44],
    canvasGroup: {},
    text: {
      text: `-${points}`,
      fontSize: 40,
      fontStyle: 'bold',
      color: '#ffe27a',
      alignment: 'middleCenter',
      outlineWidth: 3,
      outlineColor: '#7a1a0c',
    },
  });
  await number.tween(
    { anchoredPosition: [0, 120], canvasGroup: { alpha: 0 } },
    { duration: 1, ease: 'inQuad' },
  );
  number.destroy();
}

export class Golem {
  health = 1;
  /** The seconds until it rises again. */
  rest = 0;
  /** It carries the bar, which would be flattened with the body if that did. */
  overhead = new Object3D();

  /**
   * @param {Group} body
   * @param {import('tenter').UINode} bar
   * @param {() => void} onFall
   */
  constructor(body, bar, onFall) {
    this.body = body;
    this.bar = bar;
    this.onFall = onFall;
  }

  /** @param {number} share */
  setHealth(share) {
    // Whole points, since five fifths taken from 1 leave a crumb in floating point.
    this.health = Math.max(Math.round(share * fullHealth), 0) / fullHealth;
    find(this.bar, 'Fill').tween({ image: { fillAmount: this.health } }, { duration: 0.25 });
  }

  /** @param {number} share */
  hurt(share) {
    if (!this.health) return;
    this.setHealth(this.health - share);
    floatNumber(this.bar, Math.round(share * fullHealth));
    if (this.health) return;
    this.rest = restTime;
    this.onFall();
  }

  /**
   * @param {number} angle
   * @param {number} dt
   */
  walkTo(angle, dt) {
    const { body } = this;
    this.rest -= dt;
    if (!this.health && this.rest < 0) this.setHealth(1);
    body.position.set(...around(4.7, angle, 0.04 * Math.abs(Math.sin(angle * 24))));
    body.rotation.set(0, angle + 1, 0.07 * Math.sin(angle * 24));
    body.scale.y += ((this.health ? 1 : 0.25) - body.scale.y) * dt * 8;
    this.overhead.position.copy(body.position).setY(0.3 + 1.8 * body.scale.y);
  }
}

/**
 * @param {import('tenter/three').ThreeUI} ui
 * @param {Object3D} parent
 * @param {() => void} onFall
 */
export async function addGolems(ui, parent, onFall) {
  const all = await Promise.all(
    kinds.map(async ({ name, color }, index) => {
      const golem = new Golem(bodyOf(color), await ui.load(healthBar(name)), onFall);
      parent.add(golem.body, golem.overhead);
      ui.attach(golem.bar, golem.overhead);
      golem.setHealth(1 - index * 0.15);
      return golem;
    }),
  );
  return {
    all,
    owning: (/** @type {Object3D | undefined} */ part) =>
      all.find(({ body }) => body === part?.parent),
    /** @type {(time: number, dt: number) => void} */
    update(time, dt) {
      for (const [index, golem] of all.entries())
        golem.walkTo(1.05 + time * 0.14 + (index * 2 * Math.PI) / all.length, dt);
    },
  };
}
