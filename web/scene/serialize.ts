/** Writes nodes back to the scene format: authored values only, with defaults left out. */

import type { Pointer } from '../core/exports.js';
import { urlHolders } from '../text/fonts.js';
import { faceKeys } from '../text/typeface.js';
import type { NodeDescription, Scene } from './description.js';
import type { Asset, AssetKind, Sheet } from './libraries.js';
import { PathWriter } from './references.js';
import { type Field, keyedComponents, keyOf, nodeFields } from './schema.js';
import { dropPasswords, isSecret } from './secret.js';
import { childrenOf, effectsOf } from './structure.js';
import { isPlain, Template } from './templates.js';
import { assetAt, codecs } from './values.js';
import type { World } from './world.js';

type Json = Record<string, unknown>;

/** Leaves out what only code can write. */
function savedPart(this: Json, key: string): unknown {
  const value = this[key]; // before any toJSON of its own
  if (value instanceof Template) return value.name;
  const isData = !(value instanceof Object) || Array.isArray(value) || isPlain(value);
  return isData && key !== 'on' ? value : undefined;
}

const listOf = (key: string, entries: [string, unknown][]): Json =>
  entries.length ? { [key]: Object.fromEntries(entries) } : {};

class Writer {
  private readonly templates = new Map<string, Template>();
  private readonly names = new Map<Asset, string>();
  private readonly taken = { sprites: new Map<string, Asset>(), fonts: new Map<string, Asset>() };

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
    taken.set(name, asset);
    this.names.set(asset, name);
    return name;
  }

  /** Undefined for what cannot be saved, such as an element that was assigned in code. */
  private value(node: Pointer, key: number, field: Field): unknown {
    const { world } = this;
    if (isSecret(world, node, field)) return undefined;
    if (field.type === 'sprite' || field.type === 'texture' || field.type === 'font') {
      const asset = world.libraries.assets.get(assetAt(world, node, key));
      return asset && this.nameOf(asset);
    }
    if (field.type === 'node')
      return this.paths.between(node, world.exports.getReference(node, key));
    const value = codecs[field.type].read(world, node, key, field);
    if (field.type === 'json') return structuredClone(value);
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

  private keep(template: Template): void {
    if (this.templates.has(template.name)) return;
    this.templates.set(template.name, template);
    for (const inner of template.uses) this.keep(inner);
    if (template.prototype) this.node(template.prototype); // for the assets that it names
  }

  node(node: Pointer): NodeDescription {
    const { world } = this;
    for (const asset of world.libraries.declaredAt(node)) this.nameOf(asset);
    if (this.isWholeScene)
      for (const template of world.libraries.templates.declaredAt(node)) this.keep(template);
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

  /** Those that can be named again, since no frame of theirs would clash with another sheet's. */
  private wholeSheets(): Map<string, Sheet> {
    const whole = new Map<string, Sheet>();
    for (const sheet of new Set([...this.names.keys()].map((asset) => asset.sheet))) {
      const isWhole = sheet?.names.every((name) => {
        const holder = this.taken.sprites.get(name);
        return holder && (holder.sheet ?? sheet) === sheet;
      });
      if (sheet && isWhole) whole.set(sheet.name, sheet);
    }
    return whole;
  }

  /** A URL stays as it was written, unless it was relative to another place than `base`. */
  lists(base: string | undefined): Json {
    const sheets = this.wholeSheets();
    const written = (file: Asset | Sheet): Json => {
      const description = JSON.parse(JSON.stringify(file.description));
      for (const holder of file.base && file.base !== base ? urlHolders(description) : []) {
        for (const key of [...faceKeys, 'image']) {
          if (holder[key]) holder[key] = new URL(holder[key], file.base).href;
        }
      }
      return description;
    };
    const isInSheet = ({ sheet, name }: Asset, savedName: string) =>
      sheet && sheets.get(sheet.name) === sheet && name === savedName;
    const assets = (kind: AssetKind) =>
      listOf(
        kind,
        [...this.names]
          .filter(([asset, name]) => asset.kind === kind && !isInSheet(asset, name))
          .map(([asset, name]) => [name, written(asset)]),
      );
    const saved = (template: Template): Json => {
      const description = JSON.parse(JSON.stringify(template.written, savedPart));
      dropPasswords(this.world, description, template.prototype);
      return description;
    };
    return {
      ...assets('sprites'),
      ...listOf(
        'spriteSheets',
        [...sheets].map(([name, sheet]) => [name, written(sheet)]),
      ),
      ...assets('fonts'),
      ...listOf(
        'templates',
        [...this.templates].map(([name, each]) => [name, saved(each)]),
      ),
    };
  }
}

export const serializeNode = (world: World, node: Pointer): NodeDescription =>
  new Writer(world, false).node(node);

export function serializeScene(world: World, node: Pointer): Scene {
  const writer = new Writer(world, true);
  const root = writer.node(node);
  const [first] = world.libraries.declaredAt(node);
  return { version: 1, ...writer.lists((first?.sheet ?? first)?.base), root };
}
