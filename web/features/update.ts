/** `node.update`, on which tenter/react builds too. */
import './assets.js';
import { addFeature } from '../add-feature.js';
import type { Description } from '../scene/build.js';
import type { NodeDescription } from '../scene/description.js';
import { Updates } from '../scene/updates.js';
import type { World } from '../scene/world.js';

declare module '../scene/node.js' {
  interface UINode {
    /**
     * Makes the node and its descendants match a description, as if they had just been added. Children
     * are matched by `key`. Focus, scrolling, typing and animations go on. If anything is wrong, changes nothing.
     */
    update(description: NodeDescription): this;
  }
}

function startUpdates(world: World): Updates {
  world.remembered = new Updates(world);
  return world.remembered;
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
  services: { startUpdates },
  start: (world) => void startUpdates(world),
});
