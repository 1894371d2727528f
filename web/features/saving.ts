/** `node.toJSON`. */
import { addFeature } from '../add-feature.js';
import type { NodeDescription, Scene } from '../scene/description.js';
import { serializeNode, serializeScene } from '../scene/serialize.js';

declare module '../scene/node.js' {
  interface UINode {
    /** A root gives a whole scene for `ui.load`; any other node, a description for `add`. */
    toJSON(): Scene | NodeDescription;
  }
}

addFeature({
  node: {
    toJSON() {
      const pointer = this.live('toJSON');
      const isRoot = !this.world.exports.parentOf(pointer);
      return (isRoot ? serializeScene : serializeNode)(this.world, pointer);
    },
  },
});
