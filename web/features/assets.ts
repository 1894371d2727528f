/** Sprites, fonts and templates that one node declares. */
import './templates.js';
import { addFeature } from '../add-feature.js';
import type { LoadOptions } from '../assets/loads.js';
import type { AssetNames, Assets } from '../scene/description.js';
import { assetsWithin, declareOnNode, loadOnNode, unloadFromNode } from '../scene/node-assets.js';

declare module '../scene/node.js' {
  interface UINode {
    /** Loads more sprites, fonts and templates. They stay until this node unloads them or is destroyed. */
    loadAssets(assets: Assets, options?: LoadOptions): Promise<void>;
    /** Unloads this node's assets, by default all of them. Each is freed once nothing uses it. */
    unloadAssets(names?: AssetNames): void;
  }
}

addFeature({
  node: {
    async loadAssets(assets, options = {}) {
      return loadOnNode(this.world, this.live('loadAssets'), assets, options);
    },
    unloadAssets(names) {
      unloadFromNode(this.world, this.live('unloadAssets'), names);
    },
  },
  services: { assetsWithin, declareOnNode },
});
