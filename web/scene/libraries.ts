/** Sprites, fonts and templates by name. */
import type { Pointer } from '../core/exports.js';
import type { SpriteSheetDescription } from './description.js';
import { Templates } from './templates.js';
import type { World } from './world.js';

export type AssetKind = 'sprites' | 'fonts';

export interface Asset {
  kind: AssetKind;
  name: string;
  pointer: Pointer;
  /** As it was written, for toJSON. */
  description: object;
  /** A sprite's src in full, and what that was resolved against. */
  url: string;
  base: string;
  /** The sheet that it is a frame of. */
  sheet?: Sheet;
}

export interface Sheet extends Pick<Asset, 'name' | 'url' | 'base'> {
  description: SpriteSheetDescription;
  /** Of the sprites that its frames become. */
  names: string[];
}

type Library = Record<AssetKind, Map<string, Asset>>;

export class Libraries {
  /** Every asset that is declared or still in use, oldest first. */
  readonly assets = new Map<Pointer, Asset>();
  /** By the node that declares them. Each holds a reference to its assets. */
  private readonly libraries = new Map<Pointer, Library>();

  readonly templates: Templates;

  constructor(private readonly core: World) {
    this.templates = new Templates(core);
    core.forgetters.push((object) => {
      this.assets.delete(object);
      if (!this.libraries.has(object)) return;
      for (const asset of this.declaredAt(object)) core.exports.release(asset.pointer);
      this.libraries.delete(object);
    });
  }

  /** A name that the node already declares now means the new asset; graphics keep the old one. */
  declare(node: Pointer, assets: readonly Asset[]): void {
    const { exports } = this.core;
    const library = this.libraries.get(node) ?? { sprites: new Map(), fonts: new Map() };
    this.libraries.set(node, library);
    exports.watchNode(node);
    for (const asset of assets) {
      exports.retain(asset.pointer);
      exports.release(library[asset.kind].get(asset.name)?.pointer ?? 0);
      library[asset.kind].set(asset.name, asset);
      this.assets.set(asset.pointer, asset);
      this.core.text.reconsider(asset.name);
    }
  }

  declaredAt(node: Pointer): Asset[] {
    const library = this.libraries.get(node);
    return library ? [...library.sprites.values(), ...library.fonts.values()] : [];
  }

  /** The nearest declaration above the node wins; failing that, the latest in any scene. */
  find(node: Pointer, kind: AssetKind, name: string): Asset | undefined {
    for (let scope = node; scope; scope = this.core.exports.parentOf(scope)) {
      const asset = this.libraries.get(scope)?.[kind].get(name);
      if (asset) return asset;
    }
    return [...this.assets.values()].findLast((each) => each.kind === kind && each.name === name);
  }

  names(kind: AssetKind): string[] {
    const ofKind = [...this.assets.values()].filter((asset) => asset.kind === kind);
    return [...new Set(ofKind.map((asset) => asset.name))];
  }
}
