/** 5,000 images, each with a tween of its position that never ends. GSAP moves Pixi's. */
import { gsap } from 'gsap';
import { placed } from '../page/placed.ts';
import { times, type Workload } from '../page/workload.ts';

const movers = times(5000, (index) => ({
  box: { x: 20 + (index % 100) * 12, y: 20 + Math.floor(index / 100) * 13, width: 8, height: 8 },
  duration: 0.5 + (index % 17) / 10,
}));

export const tweens: Workload = {
  tenter({ root }) {
    for (const { box, duration } of movers) {
      root
        .add({ ...placed(box), image: { sprite: 'icon' } })
        .tween(
          { anchoredPosition: [box.x + 20, -box.y - 10] },
          { duration, loop: true, yoyo: true },
        );
    }
    return { change() {} };
  },

  pixi(stage) {
    // The benchmark steps it, in place of GSAP's own ticker.
    const clock = gsap.timeline({ paused: true });
    for (const { box, duration } of movers) {
      const { position } = stage.root.addChild(stage.sprite('icon', box));
      const goal = { x: box.x + 20, y: box.y + 10 };
      clock.to(position, { ...goal, duration, repeat: -1, yoyo: true, ease: 'power1.out' }, 0);
    }
    let time = 1 / 60; // a frame is drawn before the first change
    return {
      change() {
        time += 1 / 60;
        clock.time(time);
      },
    };
  },
};
