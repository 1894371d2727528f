/** Sprites from many separate image files, mixed in painting order, whose tints all change. */
import { Sprite, Texture } from 'pixi.js';
import { placed } from '../page/placed.ts';
import { times, type Workload } from '../page/workload.ts';

const size = 20;
const copies = 5;
const columns = 56;
const tints = [0xffffff, 0xff8080, 0x80ff80, 0x8080ff];
const colors = tints.map((tint) => `#${tint.toString(16)}`);

const cornerOf = (index: number) => ({
  x: (index % columns) * 22,
  y: Math.floor(index / columns) * 22,
});

function paint(index: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = `hsl(${index * 47} 70% ${50 + (index % 30)}%)`;
  context.roundRect(0, 0, size, size, index % 10);
  context.fill();
  return canvas;
}

export const sprites = (files: number): Workload => ({
  usesManyTextures: true,

  async tenter({ root }) {
    const entries = times(files, (index) => [`file${index}`, { src: paint(index).toDataURL() }]);
    await root.loadAssets({ sprites: Object.fromEntries(entries) });
    const images = times(files * copies, (index) =>
      root.add({
        ...placed({ ...cornerOf(index), width: size, height: size }),
        image: { sprite: `file${index % files}` },
      }),
    ).flatMap((node) => node.image ?? []);
    return {
      change: (frame) =>
        images.forEach((image, index) => {
          image.color = colors[(index + frame) % colors.length] as string;
        }),
    };
  },

  pixi({ root }) {
    const textures = times(files, (index) => Texture.from(paint(index)));
    const images = times(files * copies, (index) =>
      root.addChild(new Sprite({ texture: textures[index % files], ...cornerOf(index) })),
    );
    return {
      change: (frame) =>
        images.forEach((image, index) => {
          image.tint = tints[(index + frame) % tints.length] as number;
        }),
    };
  },
});
