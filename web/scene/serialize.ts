/** Writes nodes back to the scene format: authored values only, with defaults left out. */

import type { Pointer } from '../core/exports.js';
import type { NodeDescription, Scene } from './description.js';
import { type Asset, holdsAsset } from './libraries.js';
import { PathWriter } from './references.js';
import { identityOf, type Kind, type Named, SavedScope } from './saved-scope.js';
import { type Component, type Field, fieldOf, firstKeyOf, nodeComponent } from './schema.js';
import { dropPasswords, isSecret } from './secret.js';
import { componentsOf, describedChildrenOf, effectsOf } from './structure.js';
import { isPlain, Template } from './templates.js';
import { assetAt, codecs, hooksOf } from './values.js';
import type { World } from './world.js';

type Json = Record<string, unknown>;

const inlineName = /<(sprite|font)(?: name)?=["']?([^"'>]*)/gi;

/** The `on` of a node, and not a child or an asset of that name. */
const areListeners = (key: string, value: unknown): boolean =>
  key === 'on' &&
  isPlain(value) &&
  Object.values(value).every((each) => each === undefined || typeof each === 'function');

class Writer {
  /** What the top node declares, and whatever is used below it and would otherwise be lost. */
  readonly top = new SavedScope();
  readonly base: string;
  private readonly paths: PathWriter;
  private readonly renamed = new Map<unknown, string>();
  private readonly copies = new Map<string, number>();
  /** Of the node that is being written. */
  private scope = this.top;
  /** While a prototype is read: its template's scope. A template is saved with its names as written. */
  private templateScope: SavedScope | undefined;

  constructor(
    private readonly world: World,
    private readonly topNode: Pointer,
    private readonly isWholeScene: boolean,
  ) {
    this.paths = new PathWriter(world);
    this.base = world.libraries.baseOf(topNode);
  }

  /** What the name will mean in the current scope. A subtree goes back among today's names. */
  private meaning(kind: Kind, name: string): unknown {
    const { libraries, exports } = this.world;
    const names = kind === 'templates' ? libraries.templates?.declared : libraries[kind];
    const outside = () => names?.find(exports.parentOf(this.topNode), name);
    return identityOf(this.scope.find(kind, name) ?? (this.isWholeScene ? undefined : outside()));
  }

  private declare(scope: SavedScope, kind: Kind, name: string, item: Named): void {
    scope.add(kind, name, item);
    if (item instanceof Template) scope.templates.push([name, this.template(item, scope)]);
  }

  /** Makes sure that the item's own name means it here. Gives that name. */
  private keepName(kind: Kind, item: Named, scope: SavedScope): string {
    const meant = this.meaning(kind, item.name);
    if (meant !== identityOf(item)) this.declare(meant ? scope : this.top, kind, item.name, item);
    return item.name;
  }

  /** A name that means the item here: its own, unless that has come to mean another. */
  private nameOf(kind: Kind, item: Named): string {
    const identity = identityOf(item);
    for (let name = item.name; ; ) {
      const meant = this.meaning(kind, name);
      if (!meant) this.declare(this.top, kind, name, item);
      if (!meant || meant === identity) {
        if (name !== item.name) this.renamed.set(identity, name);
        return name;
      }
      const copy = (this.copies.get(kind + item.name) ?? 1) + 1;
      const earlier = name === item.name && this.renamed.get(identity);
      if (!earlier) this.copies.set(kind + item.name, copy);
      name = earlier || `${item.name} ${copy}`;
    }
  }

  private keepInlineAssets(node: Pointer, text: string): void {
    if (!text.includes('<')) return;
    for (const [, tag, value = ''] of text.matchAll(inlineName)) {
      const kind = tag?.length === 4 ? 'fonts' : 'sprites';
      const find = (name = '') => this.world.libraries.find(node, kind, name);
      const asset = find(value) ?? find(value.split(' ')[0]);
      // A prototype has left the place where its template's names have their meaning.
      if (!asset || (this.templateScope && this.meaning(kind, asset.name))) continue;
      this.keepName(kind, asset, this.scope);
    }
  }

  private keepSpritesOfJson(node: Pointer, field: Field): void {
    for (const pointer of hooksOf(field)?.json?.spritesIn?.(this.world, node, field) ?? []) {
      const asset = this.world.libraries.assets.get(pointer);
      if (asset) this.keepName('sprites', asset, this.templateScope ?? this.scope);
    }
  }

  private assetName(asset: Asset): string {
    const scope = this.templateScope;
    return scope ? this.keepName(asset.kind, asset, scope) : this.nameOf(asset.kind, asset);
  }

  /** Undefined for what cannot be saved, such as an element that was assigned in code. */
  private value(node: Pointer, key: number, field: Field): unknown {
    const { world } = this;
    if (isSecret(world, node, field)) return undefined;
    // What a control works out for its parts. How far a view has scrolled is worth keeping.
    if (field.type !== 'vector2' && world.exports.controlledChannels(node, key)) return undefined;
    if (holdsAsset(field)) {
      const asset = world.libraries.assets.get(assetAt(world, node, key));
      return asset && this.assetName(asset);
    }
    if (field.type === 'node')
      return this.paths.between(node, world.exports.getReference(node, key));
    const value = codecs[field.type].read(world, node, key, field);
    if (field.type === 'json') this.keepSpritesOfJson(node, field);
    if (field.type === 'json') return structuredClone(value);
    if (field.name === 'text' || field.name === 'options') this.keepInlineAssets(node, `${value}`);
    return Array.isArray(value) ? [...value] : typeof value === 'object' ? { ...value } : value;
  }

  private fields(node: Pointer, component: Component, effectIndex = 0): Json {
    const { exports } = this.world;
    const json: Json = {};
    let key = exports.nextAuthored(node, component.id, firstKeyOf(component, effectIndex));
    for (; key >= 0; key = exports.nextAuthored(node, component.id, key + 1)) {
      const field = fieldOf(key);
      const value = this.value(node, key, field);
      if (value === undefined) continue;
      const { name, path } = field;
      if (path.length < 3) json[name] = value;
      else {
        const [, outer = '', inner = ''] = path;
        json[outer] = { ...(json[outer] as Json), [inner]: value };
      }
    }
    return json;
  }

  /** As it was written, without what only code can write. */
  private template(template: Template, declaring: SavedScope): Json {
    const { scope, templateScope } = this;
    const own = new SavedScope(declaring);
    this.scope = this.templateScope = own;
    const nameOf = (inner: Template) => this.nameOf('templates', inner);
    const text = JSON.stringify(template.written, function (this: Json, key) {
      const value = this[key]; // before any toJSON of its own
      if (value instanceof Template) return nameOf(value);
      const isData = !(value instanceof Object) || Array.isArray(value) || isPlain(value);
      return isData && !areListeners(key, value) ? value : undefined;
    });
    const json = JSON.parse(text);
    dropPasswords(this.world, json, template.prototype);
    if (template.prototype) this.node(template.prototype); // for the assets that it names
    for (const [kind, list] of Object.entries(own.lists(this.base))) {
      json.assets = { ...json.assets, [kind]: { ...(list as Json), ...json.assets?.[kind] } };
    }
    this.scope = scope;
    this.templateScope = templateScope;
    return json;
  }

  private node(node: Pointer): Json {
    const { world, scope: outer } = this;
    const scope = node === this.topNode ? this.top : new SavedScope(outer);
    this.scope = scope;
    for (const asset of world.libraries.declaredAt(node)) scope.add(asset.kind, asset.name, asset);
    const templates = world.libraries.templates?.declared.at(node) ?? [];
    for (const template of templates) scope.add('templates', template.name, template);
    for (const template of templates) this.declare(scope, 'templates', template.name, template);
    const json = this.fields(node, nodeComponent);
    for (const component of componentsOf(world, node))
      json[component.key] = this.fields(node, component);
    const effects = effectsOf(world, node).map((effect, index) => ({
      [effect.key]: this.fields(node, effect, index),
    }));
    const children = describedChildrenOf(world, node).map((child) => this.node(child));
    if (effects.length) json.effects = effects;
    const isScene = this.isWholeScene && node === this.topNode;
    if (!scope.isEmpty && !isScene) json.assets = scope.lists(this.base);
    if (children.length) json.children = children;
    this.scope = outer;
    return json;
  }

  write(): NodeDescription {
    return this.node(this.topNode);
  }
}

export const serializeNode = (world: World, node: Pointer): NodeDescription =>
  world.animation.withAuthored(node, () => new Writer(world, node, false).write());

export function serializeScene(world: World, node: Pointer): Scene {
  const writer = new Writer(world, node, true);
  const root = world.animation.withAuthored(node, () => writer.write());
  return { version: 1, ...writer.top.lists(writer.base, true), root };
}
