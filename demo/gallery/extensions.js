/** A program's own shaders, graphics and mesh effects. */
import { defineEffect, defineGraphic } from 'tenter/custom';
import { defineMaterial } from 'tenter/materials';
import { find } from '../find.js';
import { picture, swing, words } from './exhibit.js';

const burn = `vec4 shade(Fragment f) {
  vec2 p = f.position / 9.0;
  float grain = 0.5 + 0.25 * (sin(p.x + 2.0 * sin(p.y * 0.8)) + sin(p.y * 1.3 + 2.0 * sin(p.x * 0.6)));
  float left = grain - f.parameters.x;
  vec4 ember = vec4(1.0, 0.6, 0.15, 1.0) * f.color.a;
  return mix(ember, f.color, smoothstep(0.03, 0.12, left)) * smoothstep(0.0, 0.03, left);
}`;

const shine = `vec4 shade(Fragment f) {
  float band = 1.0 - smoothstep(0.0, 16.0, abs(f.position.x + f.position.y * 0.5 - f.parameters.x));
  return vec4(mix(f.color.rgb, vec3(f.color.a), band * 0.75), f.color.a);
}`;

/** @param {import('tenter').UI} ui */
export function defineExtensions(ui) {
  defineMaterial(ui, 'burn', { fragment: burn });
  defineMaterial(ui, 'shine', { fragment: shine });
  defineEffect(ui, 'wave', (mesh, { parameters: [phase] }) => {
    for (let first = 0; first < mesh.vertexCount; first += 4) {
      const lift = 7 * Math.sin(phase + mesh.vertex(first).x / 22);
      for (let corner = 0; corner < 4; corner++) mesh.vertex(first + corner).y += lift;
    }
  });
  defineGraphic(ui, 'radar', (mesh, { rect, parameters: [time] }) => {
    const middle = mesh.addVertex(0, 0, '#8447dc');
    const tips = [0, 1, 2, 3, 4, 5].map((axis) => {
      const reach = (rect.width / 2) * (0.5 + 0.45 * swing(time + axis * axis));
      const angle = (axis * Math.PI) / 3;
      return mesh.addVertex(reach * Math.sin(angle), reach * Math.cos(angle), '#ffb650');
    });
    for (const [index, tip] of tips.entries())
      mesh.addTriangle(middle, tip, tips.at(index - 1) ?? tip);
  });
}

/** @type {(size: number) => import('./exhibit.js').Node} */
const circle = (size) => ({
  sizeDelta: [size, size],
  roundedRect: { color: '#0000', cornerRadius: size, borderWidth: 1, borderColor: '#fff4' },
});

/** @type {import('./exhibit.js').Exhibit[]} */
export const extensions = [
  {
    title: 'Burning away',
    note: 'A material, with your own fragment code',
    children: [
      picture('scroll', 0, 124, {}, { material: { name: 'burn', parameters: [0.3, 0, 0, 0] } }),
    ],
    animate: (stage, time) =>
      find(stage, 'scroll').set({ material: { parameters: [1.2 * swing(time) - 0.15, 0, 0, 0] } }),
  },
  {
    title: 'Shine',
    note: 'Its parameters rebuild no mesh',
    children: [picture('shield', 0, 124, {}, { material: { name: 'shine' } })],
    animate: (stage, time) =>
      find(stage, 'shield').set({
        material: { parameters: [((time * 150) % 320) - 120, 0, 0, 0] },
      }),
  },
  {
    title: 'Wave',
    note: 'A mesh effect',
    children: [
      words(
        'Bewitched',
        { fontSize: 38, color: '#d3a4ff' },
        { effects: [{ customEffect: { name: 'wave', overflow: 7 } }] },
      ),
    ],
    animate: (stage, time) =>
      find(stage, 'Text').set({
        effects: [{ customEffect: { name: 'wave', overflow: 7, parameters: [time * 4, 0, 0, 0] } }],
      }),
  },
  {
    title: 'Radar chart',
    note: 'A graphic that fills its own mesh',
    children: [
      { name: 'Chart', sizeDelta: [128, 128], customGraphic: { name: 'radar' } },
      ...[44, 86, 128].map(circle),
    ],
    animate: (stage, time) =>
      find(stage, 'Chart').set({ customGraphic: { parameters: [time, 0, 0, 0] } }),
  },
];
