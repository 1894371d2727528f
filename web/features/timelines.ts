/** `ui.timeline`. */
import { addFeature } from '../add-feature.js';
import { Sequence, type Timeline, type TimelineOptions } from '../animation/timeline.js';
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';

declare module '../ui.js' {
  interface UI {
    /** Starts an empty sequence of tweens, clips and calls. */
    timeline(options?: TimelineOptions): Timeline;
  }
}

/** One that has ended can be played again, so C keeps it for as long as its handle lives. */
const registries = new WeakMap<World, FinalizationRegistry<Pointer>>();

function registryOf(world: World): FinalizationRegistry<Pointer> {
  const registry =
    registries.get(world) ??
    new FinalizationRegistry<Pointer>((pointer) => world.exports.release(pointer));
  registries.set(world, registry);
  return registry;
}

addFeature({
  ui: {
    timeline(options = {}) {
      const world = this.world.alive('timeline');
      const timeline = new Sequence(world, options);
      registryOf(world).register(timeline, timeline.pointer);
      return timeline;
    },
  },
});
