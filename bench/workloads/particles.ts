/** A steady stream of 10,000 particles that fall, shrink and fade. */
import { Particle, ParticleContainer } from 'pixi.js';
import { display } from '../display.ts';
import { times, type Workload } from '../page/workload.ts';

const count = 10_000;
const [startSize, endSize] = [8, 4];
const [slowest, fastest] = [50, 300];
const gravity = 100;
const step = 1 / 60;

/** The `index`th random number that Tenter gives a particle, so that the two pictures agree. */
function random(birth: number, index: number): number {
  let bits = (Math.imul(birth, 0x01000193) + Math.imul(index, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 8) / 2 ** 24;
}

function launch(spark: { birth: number; vx: number; vy: number }, birth: number): void {
  const speed = slowest + (fastest - slowest) * random(birth, 2);
  const angle = 2 * Math.PI * (random(birth, 3) - 0.25);
  spark.birth = birth;
  spark.vx = speed * Math.cos(angle);
  spark.vy = -speed * Math.sin(angle);
}

export const particles: Workload = {
  tenter({ ui, root }) {
    root.add({
      sizeDelta: [0, 0],
      particles: {
        sprite: 'icon',
        rate: count,
        speed: [slowest, fastest],
        gravity: [0, -gravity],
        startSize,
        endSize,
      },
    });
    ui.frame(1); // a whole lifetime, so that the stream is full
    return { change() {} };
  },

  pixi(stage) {
    const { texture } = stage.sprite('icon');
    const dynamicProperties = { position: true, vertex: true, color: true };
    const container = stage.root.addChild(new ParticleContainer({ dynamicProperties }));
    const sparks = times(count, (birth) => {
      const particle = new Particle({ texture, anchorX: 0.5, anchorY: 0.5 });
      container.addParticle(particle);
      const spark = { particle, birth, vx: 0.5, vy: 0.5 };
      launch(spark, birth);
      return spark;
    });
    const [x, y, pixels] = [display.width / 2, display.height / 2, texture.width];
    let time = 1 + step; // a frame is drawn before the first change
    return {
      change() {
        time += step;
        for (const spark of sparks) {
          const { particle } = spark;
          if (time - (spark.birth + 1) / count >= 1) launch(spark, spark.birth + count);
          const age = time - (spark.birth + 1) / count;
          particle.x = x + spark.vx * age;
          particle.y = y + (spark.vy + (gravity / 2) * age) * age;
          particle.scaleX = (startSize + (endSize - startSize) * age) / pixels;
          particle.scaleY = particle.scaleX;
          particle.alpha = 1 - age;
        }
      },
    };
  },
};
