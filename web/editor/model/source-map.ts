/** Says where in the scene's JSON each live node is written, and writes there. */
import { isRecord } from '../../core/checks.js';
import type { UINode } from '../../index.js';
import { isInternal } from '../../inspector/copies.js';
import { PathWriter } from '../../scene/references.js';

export type Json = Record<string, unknown>;

export type Description = Json & { children?: Description[]; overrides?: Record<string, Json> };

export type SceneJson = Json & { root: Description };

export const savedChildrenOf = (node: UINode): UINode[] =>
  node.children.filter((child) => !isInternal(child));

export const pathBetween = (from: UINode, to: UINode): string | undefined =>
  new PathWriter(from.world).between(from.pointer, to.pointer);

/** The object under the key, which is made if there is none. */
export function objectAt(holder: Json, key: string): Json {
  if (!Object.hasOwn(holder, key) || typeof holder[key] !== 'object' || !holder[key]) {
    // A node or a file may be named __proto__.
    const settings = { enumerable: true, writable: true, configurable: true };
    Object.defineProperty(holder, key, { value: {}, ...settings });
  }
  return holder[key] as Json;
}

export function refill(description: Description, content: Description): void {
  for (const key of Object.keys(description)) delete description[key];
  Object.assign(description, content);
}

/** A widget that is written as its type and options, with no parts. */
export const isShortWidget = (description?: Description): boolean =>
  isRecord(description?.widget) && !!description.widget.type && !description.widget.isBuilt;

export class SourceMap {
  /** Each description's place among its siblings, when the map was made. */
  readonly indices = new WeakMap<object, number>();
  /** Every node that the scene holds, parents first. */
  readonly nodes: UINode[] = [];
  private readonly descriptions = new Map<UINode, Description>();
  /** For a node that a template or a short widget made, the node that names that. */
  private readonly instances = new Map<UINode, UINode>();

  constructor(root: UINode, description: Description) {
    this.add(root, description);
  }

  private add(node: UINode, description: Description): void {
    this.nodes.push(node);
    this.descriptions.set(node, description);
    const own = new Set(description.children);
    for (const [at, child] of (description.children ?? []).entries()) {
      if (child) this.indices.set(child, at);
    }
    const isShort = isShortWidget(description);
    const whole = isShort ? node.world.widgets.resolve(node.pointer, description) : description;
    this.addChildren(node, whole, own, node);
  }

  /** A template's parts come first. A widget's may lie around the children that are its own. */
  private addChildren(
    node: UINode,
    { children = [] }: Description,
    own: Set<Description>,
    instance: UINode,
  ): void {
    const [live, written] = [savedChildrenOf(node), children.filter(Boolean)];
    for (const [at, child] of live.entries()) {
      const description = written[at - (live.length - written.length)] ?? {};
      if (own.has(description)) this.add(child, description);
      else {
        this.nodes.push(child);
        this.instances.set(child, instance);
        this.addChildren(child, description, own, instance);
      }
    }
  }

  /** Undefined for a part of a template. */
  descriptionOf(node: UINode): Description | undefined {
    return this.descriptions.get(node);
  }

  instanceOf(node: UINode): UINode | undefined {
    return this.instances.get(node);
  }

  /** The name of the template that the node is a copy of, or a part of. */
  templateOf(node: UINode): string | undefined {
    return this.descriptionOf(this.instanceOf(node) ?? node)?.template as string | undefined;
  }

  /** Whether something else gives it values, which its own only override. */
  isMade(node: UINode): boolean {
    return this.templateOf(node) !== undefined || this.shortWidgetOf(node) !== undefined;
  }

  /** The short widget that the node is, or is a part of. */
  shortWidgetOf(node: UINode): UINode | undefined {
    const top = this.instanceOf(node) ?? node;
    return isShortWidget(this.descriptionOf(top)) ? top : undefined;
  }

  /** Writes the node out as it now is. Below it, the descriptions that `keeps` accepts stay. */
  expand(node: UINode, keeps: (description: Description) => boolean = () => true): void {
    const merge = (live: UINode, saved: Description): Description => {
      const own = live !== node && this.descriptionOf(live);
      if (own && keeps(own)) return own;
      const children = savedChildrenOf(live);
      saved.children &&= saved.children.map((child, at) => merge(children[at] as UINode, child));
      return saved;
    };
    const saved = node.toJSON();
    refill(
      this.descriptionOf(node) as Description,
      merge(node, ('root' in saved ? saved.root : saved) as Description),
    );
  }

  /** What is written for the node: its description, or its entry in its instance's overrides. */
  holderOf(node: UINode): Json | undefined {
    const instance = this.instanceOf(node);
    if (!instance) return this.descriptionOf(node);
    const overrides = Object.entries(this.descriptionOf(instance)?.overrides ?? {});
    return overrides.findLast(([path]) => instance.find(path) === node)?.[1];
  }

  makeHolder(node: UINode): Json {
    const known = this.holderOf(node);
    if (known) return known;
    const instance = this.instanceOf(node);
    const path = instance && pathBetween(instance, node);
    if (!path) throw new Error(`${node.path} is made by a control, and is not part of the scene`);
    return objectAt(objectAt(this.descriptionOf(instance) as Json, 'overrides'), path);
  }

  read(node: UINode, path: string): unknown {
    const step = (holder: unknown, key: string) => (holder as Json | null | undefined)?.[key];
    return path.split('.').reduce(step, this.holderOf(node));
  }

  /** Null removes the value, except where a template's would then show. */
  write(node: UINode, path: string, value: unknown): void {
    const steps = path.split('.');
    const key = steps.pop() as string;
    const holder = steps.reduce(objectAt, this.makeHolder(node));
    const isNothing = value === null || (path === 'effects' && !(value as unknown[]).length);
    if (isNothing && !this.isMade(node)) delete holder[key];
    // As with `set`, adding a component that is already there keeps its fields.
    else if (!(isRecord(value) && !Object.keys(value).length && holder[key])) holder[key] = value;
  }
}
