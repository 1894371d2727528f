/** 5,000 images, each with a tween of its position that never ends. */
import { placed } from '../page/tenter-stage.ts';
import { times, type Workload } from '../page/workload.ts';

export const tweens: Workload = {
  tenter({ root }) {
    times(5000, (index) => {
      const [x, y] = [20 + (index % 100) * 12, 20 + Math.floor(index / 100) * 13];
      const node = root.add({
        ...placed({ x, y, width: 8, height: 8 }),
        image: { sprite: 'icon' },
      });
      const duration = 0.5 + (index % 17) / 10;
      return node.tween(
        { anchoredPosition: [x + 20, -y - 10] },
        { duration, loop: true, yoyo: true },
      );
    });
    return { change() {} };
  },
};
