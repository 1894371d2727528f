/** A panel that stands in the world. Stones and golems hide it, from the eye and from the pointer. */
import { button, column, label, row, slider } from 'tenter/widgets';
import {
  BoxGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  Object3D,
  OctahedronGeometry,
  PointLight,
} from 'three';
import { spritesNamed } from '../sprites.js';
import { solid } from './glade.js';

/**
 * @param {import('./golems.js').Golem[]} golems
 * @param {(strength: number) => void} setGlow
 * @returns {import('tenter').Scene}
 */
const panelScene = (golems, setGlow) => ({
  version: 1,
  sprites: spritesNamed(['frame']),
  root: {
    name: 'Shrine',
    canvas: { renderMode: 'worldSpace' },
    sizeDelta: [300, 216],
    localScale: [0.014, 0.014],
    image: { sprite: 'frame', type: 'sliced', pixelsPerUnitMultiplier: 1.3 },
    children: [
      column({
        name: 'Body',
        place: 'stretch',
        margin: { left: 32, right: 32 },
        justify: 'center',
        children: [
          label({ text: 'Ember Shrine', fontSize: 26, color: '#f0cf86', align: 'center' }),
          slider({ name: 'Glow', text: 'Glow', value: 0.5, onChange: setGlow }),
          row({
            name: 'Actions',
            children: [
              button({
                name: 'Smite',
                text: 'Smite',
                variant: 'primary',
                grow: 1,
                height: 46,
                onClick: () => {
                  for (const golem of golems) golem.hurt(0.2);
                },
              }),
              button({
                name: 'Mend',
                text: 'Mend',
                grow: 1,
                height: 46,
                onClick: () => {
                  for (const golem of golems) golem.setHealth(1);
                },
              }),
            ],
          }),
        ],
      }),
    ],
  },
});

/**
 * @param {import('tenter/three').ThreeUI} ui
 * @param {Object3D} parent
 * @param {import('./golems.js').Golem[]} golems
 */
export async function addShrine(ui, parent, golems) {
  const material = new MeshLambertMaterial({
    color: '#ff8a1e',
    emissive: '#ff5a10',
    flatShading: true,
  });
  const light = new PointLight('#ff9a40');
  const ember = new Mesh(new OctahedronGeometry(0.42).scale(1, 1.5, 1), material).add(light);
  const face = new Object3D().translateY(2.3).translateZ(0.27);
  parent.add(
    new Group().add(
      solid(new BoxGeometry(5.6, 0.3, 2.2), '#7d7792', [0, 0.15, 0]),
      solid(new BoxGeometry(4.6, 3.8, 0.5), '#5c566e', [0, 2.2, 0]),
      solid(new BoxGeometry(5.1, 0.26, 0.9), '#8d87a6', [0, 4.2, 0]),
      ember,
      face,
    ),
  );

  const setGlow = (/** @type {number} */ strength) => {
    light.intensity = 50 * strength;
    material.emissiveIntensity = 1.6 * strength;
  };
  setGlow(0.5);
  const panel = await ui.load(panelScene(golems, setGlow));
  ui.attach(panel, face);
  return {
    panel,
    update(/** @type {number} */ time) {
      ember.position.y = 5.2 + 0.12 * Math.sin(time * 1.5);
      ember.rotation.y = time + 0.5;
    },
  };
}
