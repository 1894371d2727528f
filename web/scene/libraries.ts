/** Sprites, fonts and templates by name. */
import type { Pointer } from '../core/exports.js';
import { resolveUrl } from '../core/files.js';
import type { SpriteSheetDescription } from './description.js';
import { Names } from './names.js';
import type { Field } from './schema.js';
import type { Templates } from './templates.js';
import type { World } from './world.js';

export type AssetKind = 'sprites' | 'fonts';

export interface Asset {
  kind: AssetKind;
  name: string;
  pointer: Pointer;
  /** As it was written, for toJSON. */
  description: object;
  /** What its URLs are relative to. Empty if they are all in full. */
  base: string;
  /** The sheet that it is a frame of. */
  sheet?: Sheet;
}

export interface Sheet extends Pick<Asset, 'name' | 'base'> {
  url: string;
  description: SpriteSheetDescription;
  /** Of the sprites that its frames become. */
  names: string[];
}

export const holdsAsset = ({ type }: Field): boolean =>
  type === 'sprite' || type === 'texture' || type === 'font';

export class Libraries {
  /** Every asset that is declared or still in use, oldest first. */
  readonly assets = new Map<Pointer, Asset>();
  /** By root: where its scene came from, and the place of its load in the order of calls. */
  readonly scenes = new Map<Pointer, { base: string; order: number }>();
  /** By node, the `assets` of its description, so that an equal update declares nothing. */
  readonly described = new Map<Pointer, unknown>();
  /** Each declaration holds a reference to its asset. */
  readonly sprites: Names<Asset>;
  readonly fonts: Names<Asset>;
  /** Made by `templatesOf`. */
  templates: Templates | undefined;
  /** By kind and name, the latest asset that was declared, while it lives. */
  private readonly latest = new Map<string, Asset>();

  constructor(private readonly core: World) {
    const release = ({ name, pointer }: Asset): void => {
      core.text.reconsider(name);
      core.exports.release(pointer);
    };
    this.sprites = new Names(core, release);
    this.fonts = new Names(core, release);
    core.forgetters.push((object) => {
      this.scenes.delete(object);
      this.described.delete(object);
      const asset = this.assets.get(object);
      if (!asset) return;
      this.assets.delete(object);
      const key = asset.kind + asset.name;
      if (this.latest.get(key)?.pointer === object) this.latest.delete(key);
    });
  }

  /** A name that the node already declares now means the new asset; graphics keep the old one. */
  declare(node: Pointer, assets: readonly Asset[]): void {
    const { exports, text, loads } = this.core;
    const { order } = loads;
    for (const asset of assets) {
      exports.retain(asset.pointer);
      if (!this.assets.has(asset.pointer)) this.assets.set(asset.pointer, asset);
      this.latest.set(asset.kind + asset.name, asset);
      this[asset.kind].add(node, asset, order);
      text.reconsider(asset.name);
    }
  }

  declaredAt(node: Pointer): Asset[] {
    return [...this.sprites.at(node), ...this.fonts.at(node)];
  }

  /** A name that nobody declares any more still means its asset, while a graphic uses that. */
  find(node: Pointer, kind: AssetKind, name: string): Asset | undefined {
    return this[kind].find(node, name) ?? this.latest.get(kind + name);
  }

  names(kind: AssetKind): string[] {
    const ofKind = [...this.assets.values()].filter((asset) => asset.kind === kind);
    return [...new Set(ofKind.map((asset) => asset.name))];
  }

  /** What a URL in one of the node's own fields is relative to. */
  baseOf(node: Pointer): string {
    return this.scenes.get(this.core.exports.rootOf(node))?.base ?? resolveUrl('', 'src').href;
  }
}
