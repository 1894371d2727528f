/** `node.update`, on which tenter/react builds too. */
import { addFeature } from '../add-feature.js';
import type { Description } from '../scene/build.js';
import type { NodeDescription } from '../scene/description.js';
import { Patch } from '../scene/patch.js';

declare module '../scene/node.js' {
  interface UINode {
    /**
     * Makes the node and its descendants match a description, as if they had just been added. Children
     * are matched by `key`. Focus, scrolling, typing and animations go on. If anything is wrong, changes nothing.
     */
    update(description: NodeDescription): this;
  }
}

addFeature({
  node: {
    update(description) {
      this.world.updates.patch(this.live('update'), description as Description);
      if (this.pointer) this.world.widgets.built(this.pointer);
      this.world.updates.settle();
      return this;
    },
  },
  services: {
    patch: (world, node, description, previous) =>
      new Patch(world, node).run(description, previous),
  },
});
