/** 200 images, each under a circular stencil mask of its own. The last moves across the others. */
import { Container, Graphics, GraphicsContext } from 'pixi.js';
import { display } from '../display.ts';
import { placed } from '../page/placed.ts';
import { spriteSize } from '../page/sheet.ts';
import type { Workload } from '../page/workload.ts';

const count = 200;
const columns = 20;
// A stencil has no partial cover, so a stretched disc would grow by its blurred edge.
const size = spriteSize;
const portrait = { x: 0, y: 0, width: size, height: size };

const homeOf = (index: number) => ({
  x: 4 + (index % columns) * 64,
  y: 8 + Math.floor(index / columns) * 72,
});
const xAt = (frame: number) => (frame * 23) % (display.width - size);
const yAt = (frame: number) => (frame * 11) % (display.height - size);

export const masks: Workload = {
  tenter({ root }) {
    const add = (index: number) =>
      root.add({
        ...placed({ ...portrait, ...homeOf(index) }),
        image: { sprite: 'disc' },
        mask: { showMaskGraphic: false },
        children: [{ ...placed(portrait), image: { sprite: 'portrait' } }],
      });
    for (let index = 0; index < count - 1; index++) add(index);
    const mover = add(count - 1);
    return { change: (frame) => mover.setAnchoredPosition(xAt(frame), -yAt(frame)) };
  },

  pixi(stage) {
    // A sprite as a mask would cost Pixi a filter pass each. Graphics use the stencil buffer.
    const circle = new GraphicsContext().circle(size / 2, size / 2, size / 2).fill();
    const add = (index: number) => {
      const holder = stage.root.addChild(new Container(homeOf(index)));
      const image = holder.addChild(stage.sprite('portrait', portrait));
      image.mask = holder.addChild(new Graphics(circle));
      return holder;
    };
    for (let index = 0; index < count - 1; index++) add(index);
    const mover = add(count - 1);
    // So that its moves do not upload the vertices of the others.
    mover.enableRenderGroup();
    return { change: (frame) => mover.position.set(xAt(frame), yAt(frame)) };
  },
};
