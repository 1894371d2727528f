/** Writes nodes back to the scene format: authored values only, with defaults left out. */
import type { Asset, AssetKind } from '../assets/libraries.js';
import type { Pointer } from '../core/exports.js';
import type { NodeDescription, Scene } from './description.js';
import { PathWriter } from './references.js';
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
    private readonly paths = new PathWriter(world),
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

  /** Undefined for what cannot be saved, such as an element that was assigned in code. */
  private value(node: Pointer, key: number, field: Field): unknown {
    const { world } = this;
    if (field.type === 'sprite' || field.type === 'texture' || field.type === 'font') {
      const asset = world.libraries.assets.get(assetAt(world, node, key));
      return asset && this.nameOf(asset);
    }
    if (field.type === 'node')
      return this.paths.between(node, world.exports.getReference(node, key));
    const value = codecs[field.type].read(world, node, key, field);
    return Array.isArray(value) ? [...value] : typeof value === 'object' ? { ...value } : value;
  }

  private fields(node: Pointer, fields: Map<string, Field>, effectIndex = 0): Json {
    const json: Json = {};
    for (const field of fields.values()) {
      const key = keyOf(field, effectIndex);
      const value = this.world.exports.isDefault(node, key)
        ? undefined
        : this.value(node, key, field);
      if (value === undefined) continue;
      const [name = '', inner] = field.name.split('.');
      json[name] = inner ? { ...(json[name] as Json), [inner]: value } : value;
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
    const children = childrenOf(world, node)
      .filter((child) => !world.exports.isInternal(child))
      .map((child) => this.node(child));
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
