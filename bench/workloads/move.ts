/** Images of 8 pixels, all moving. */
import { placed } from '../page/placed.ts';
import { times, type Workload } from '../page/workload.ts';

const columns = 125;
const size = 8;

/** Each image swings along a line of its own, which costs little to work out beside the setter. */
const paths = (count: number) =>
  times(count, (index) => ({
    x: 16.5 + (index % columns) * 10,
    y: 16.5 + Math.floor(index / columns) * 8.6,
    reachX: 12 * Math.cos(index),
    reachY: 12 * Math.sin(index),
  }));

const swingAt = (frame: number) => Math.sin(frame / 10);

export const move = (count: number): Workload => ({
  tenter({ root }) {
    const movers = paths(count).map(({ x, y, reachX, reachY }) => {
      const box = { x, y, width: size, height: size };
      return {
        node: root.add({ ...placed(box), image: { sprite: 'icon' } }),
        x,
        y,
        reachX,
        reachY,
      };
    });
    return {
      change(frame) {
        const swing = swingAt(frame);
        for (const { node, x, y, reachX, reachY } of movers) {
          node.setAnchoredPosition(x + reachX * swing, -(y + reachY * swing));
        }
      },
    };
  },

  pixi(stage) {
    const movers = paths(count).map(({ x, y, reachX, reachY }) => {
      const sprite = stage.root.addChild(stage.sprite('icon', { x, y, width: size, height: size }));
      return { position: sprite.position, x, y, reachX, reachY };
    });
    return {
      change(frame) {
        const swing = swingAt(frame);
        for (const { position, x, y, reachX, reachY } of movers) {
          position.set(x + reachX * swing, y + reachY * swing);
        }
      },
    };
  },
});
