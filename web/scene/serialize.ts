/** Writes nodes back to the scene format: authored values only, with defaults left out. */
import type { Asset, AssetKind } from '../assets/libraries.js';
import type { Pointer } from '../core/exports.js';
import type { NodeDescription, Scene } from './description.js';
import { type Field, keyedComponents, keyOf, nodeFields } from './schema.js';
import { childrenOf, effectsOf } from './structure.js';
import { assetAt, codecs } from './values.js';
import type { World } from './world.js';

type Json = Record<string, unknown>;

class Writer {
  private readonly names = new Map<Asset, string>();
  private readonly taken = { sprites: new Set<string>(), fonts: new Set<string>() };

  /** A whole scene must tell apart two assets that came under one name from different scenes. */
  constructor(
    private readonly world: World,
    private readonly isWholeScene: boolean,
  ) {}

  private nameOf(asset: Asset): string {
    let name = this.names.get(asset);
    if (name !== undefined) return name;
    const taken = this.taken[asset.kind];
    name = asset.name;
    for (let copy = 2; this.isWholeScene && taken.has(name); copy++) name = `${asset.name} ${copy}`;
    taken.add(name);
    this.names.set(asset, name);
    return name;
  }

  private fields(node: Pointer, fields: Map<string, Field>, effectIndex = 0): Json {
    const { world } = this;
    const json: Json = {};
    for (const field of fields.values()) {
      const key = keyOf(field, effectIndex);
      if (world.exports.isDefault(node, key)) continue;
      if (field.type === 'sprite' || field.type === 'texture' || field.type === 'font') {
        // An element that was assigned in code has no name, and is left out.
        const asset = world.libraries.assets.get(assetAt(world, node, key));
        if (asset) json[field.name] = this.nameOf(asset);
      } else {
        const value = codecs[field.type].read(world, node, key, field);
        const isFrozen = typeof value === 'object';
        json[field.name] = Array.isArray(value) ? [...value] : isFrozen ? { ...value } : value;
      }
    }
    return json;
  }

  node(node: Pointer): NodeDescription {
    const { world } = this;
    for (const asset of world.libraries.declaredAt(node)) this.nameOf(asset);
    const json = this.fields(node, nodeFields);
    for (const { id, key, fields } of keyedComponents.values()) {
      if (world.exports.hasComponent(node, id)) json[key] = this.fields(node, fields);
    }
    const effects = effectsOf(world, node).map(({ key, fields }, index) => ({
      [key]: this.fields(node, fields, index),
    }));
    const children = childrenOf(world, node).map((child) => this.node(child));
    if (effects.length) json.effects = effects;
    if (children.length) json.children = children;
    return json;
  }

  /** A src stays as it was written, unless it was relative to another place than the root's. */
  assets(kind: AssetKind, base: string | undefined): Json {
    const entries = [...this.names]
      .filter(([asset]) => asset.kind === kind)
      .map(([asset, name]) => [
        name,
        { ...structuredClone(asset.description), ...(asset.base !== base && { src: asset.url }) },
      ]);
    return entries.length ? { [kind]: Object.fromEntries(entries) } : {};
  }
}

export const serializeNode = (world: World, node: Pointer): NodeDescription =>
  new Writer(world, false).node(node);

export function serializeScene(world: World, node: Pointer): Scene {
  const writer = new Writer(world, true);
  const root = writer.node(node);
  const base = world.libraries.declaredAt(node)[0]?.base;
  return { version: 1, ...writer.assets('sprites', base), ...writer.assets('fonts', base), root };
}
