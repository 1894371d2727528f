/** `node.raycastFilter`. */
import { addFeature } from '../add-feature.js';
import { unexpected } from '../core/errors.js';

type Filter = (x: number, y: number) => boolean;

declare module '../scene/node.js' {
  interface UINode {
    /** Given a point in the node's own units, says whether it or a descendant can be hit there. */
    raycastFilter: Filter | null;
  }
}

addFeature({
  node: {
    get raycastFilter(): Filter | null {
      return this.world.events.filters.get(this.live('raycastFilter')) ?? null;
    },
    set raycastFilter(filter: Filter | null) {
      const { world } = this;
      const pointer = this.live('raycastFilter');
      if (filter === null) world.events.filters.delete(pointer);
      else if (typeof filter === 'function') world.events.filters.set(pointer, filter);
      else throw world.errorAt(pointer, unexpected('raycastFilter', filter, 'a function or null'));
      world.exports.setFiltered(pointer, filter !== null);
      world.askForFrame();
    },
  },
  start: (world) => ({
    passesFilter: (node, x, y) =>
      Boolean(world.guard(() => world.events.filters.get(node)?.(x, y))),
  }),
});
