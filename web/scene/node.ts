import { errors } from '../../properties/limits.js';
import type { PlayOptions, TweenOptions } from '../animation/options.js';
import type { Tween } from '../animation/playback.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type {
  Components,
  Effect,
  NodeComponent,
  TweenProperties,
} from '../generated/components.js';
import { drivenNames } from '../generated/enums.js';
import { readLayoutSizes, readRect } from '../generated/structs.js';
import type { EventName, ListenerOf } from '../input/events.js';
import { defineNodeProperties } from './accessors.js';
import { editNode } from './apply.js';
import { buildSubtree, last } from './build.js';
import { childList, isWorthKeeping } from './child-list.js';
import type { NodeDescription, NodeProperties } from './description.js';
import { type Field, nodeField } from './schema.js';
import type { Rect, Vector2 } from './value-types.js';
import { writeField } from './values.js';
import type { World } from './world.js';

/** The sizes that a layout group or fitter reads from a node. */
export interface LayoutSizes {
  /** The least width, in units. */
  readonly minWidth: number;
  /** The width to have when there is room. */
  readonly preferredWidth: number;
  /** Its share of any spare width. */
  readonly flexibleWidth: number;
  /** The least height, in units. */
  readonly minHeight: number;
  /** The height to have when there is room. */
  readonly preferredHeight: number;
  /** Its share of any spare height. */
  readonly flexibleHeight: number;
}

export type DrivenProperty = (typeof drivenNames)[number];

const anchoredPosition = nodeField('anchoredPosition');
const sizeDelta = nodeField('sizeDelta');
const localScale = nodeField('localScale');

/** The members that defineNodeProperties adds from the property table. */
export interface UINode extends NodeComponent, Components {
  /** The bottom-left corner's offset from its anchor. Setting it leaves the top-right in place. */
  offsetMin: Vector2;
  /** The top-right corner's offset from its anchor. Setting it leaves the bottom-left in place. */
  offsetMax: Vector2;
  /** The node's mesh effects, each of which can be edited in place. */
  readonly effects: readonly Effect[];
}

/**
 * A live node of the scene. Its position and size read as layout has computed them, and reading one
 * updates layout first if need be. `toJSON` gives the values that you set.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the accessors come from the table
export class UINode {
  /** @internal */
  readonly world: World;
  /** @internal 0 once the node is destroyed. */
  pointer: Pointer;
  /** @internal */
  lastPath = '';
  /** @internal */
  latestView: object | undefined;
  /** @internal */
  latestViewType = 0;
  /** @internal Only a long list is kept. */
  latestChildren: readonly UINode[] | undefined;

  /** @internal */
  constructor(world: World, pointer: Pointer) {
    this.world = world;
    this.pointer = pointer;
  }

  /** @internal A node holds its own fields, as a component's view holds the component's. */
  get node(): UINode {
    return this;
  }

  /** @internal */
  get effectIndex(): number {
    return 0;
  }

  /** @internal */
  live(field: string): Pointer {
    if (this.pointer === 0) throw new TenterError(`${this.lastPath}: ${field} ${errors.destroyed}`);
    return this.pointer;
  }

  private indexFrom(index: unknown, field: string): number {
    if (index === undefined) return last;
    if (Number.isInteger(index) && (index as number) >= 0)
      return Math.min(index as number, 2 ** 30);
    throw this.world.errorAt(this.pointer, unexpected(field, index, 'a whole number from 0'));
  }

  /** The only member that can still be used after `destroy`. */
  get destroyed(): boolean {
    return this.pointer === 0;
  }

  /** Its names from the root down, as errors give them. */
  get path(): string {
    return this.world.pathOf(this.live('path'));
  }

  /** Its topmost ancestor, or itself if it has none. */
  get root(): UINode {
    return this.world.handle(this.world.exports.rootOf(this.live('root')));
  }

  /** Null for a root. Setting it makes the node its new parent's last child. */
  get parent(): UINode | null {
    return this.world.optionalHandle(this.world.exports.parentOf(this.live('parent')));
  }

  set parent(parent: UINode | null) {
    this.setParent(parent);
  }

  /** A frozen copy, in drawing order. */
  get children(): readonly UINode[] {
    const children = childList(this.world, this.live('children'), this.latestChildren);
    this.latestChildren = isWorthKeeping(children) ? children : undefined;
    return children;
  }

  /** Its place among its siblings. A higher one is drawn later; past the end means last. */
  get siblingIndex(): number {
    return this.world.exports.siblingIndex(this.live('siblingIndex'));
  }

  set siblingIndex(index: number) {
    this.setParent(this.parent, this.indexFrom(index ?? null, 'siblingIndex'));
  }

  /** Whether it and all of its ancestors are active. */
  get activeInHierarchy(): boolean {
    return this.world.exports.isActiveInHierarchy(this.live('activeInHierarchy')) !== 0;
  }

  /** Moves the node, keeping its own values. Null makes it a root. It goes last without `index`. */
  setParent(parent: UINode | null, index?: number): void {
    const { world } = this;
    const pointer = this.live('parent');
    if (parent !== null && !(parent instanceof UINode && parent.world === world)) {
      throw world.errorAt(pointer, unexpected('parent', parent, 'a node of the same UI, or null'));
    }
    if (parent?.destroyed) {
      throw world.errorAt(pointer, `parent ${parent.lastPath} ${errors.destroyed}`);
    }
    const place = this.indexFrom(index, 'index');
    world.check(world.exports.moveNode(pointer, parent?.pointer ?? 0, place), pointer, 'parent');
    world.changed();
  }

  /** Adds a child and its descendants, last or at `index`. If anything is wrong, adds nothing. */
  add(description: NodeDescription, index?: number): UINode {
    const parent = this.live('add');
    return buildSubtree(this.world, parent, this.indexFrom(index, 'index'), description);
  }

  /** Changes the named fields, adding missing components. If anything is wrong, changes nothing. */
  set(properties: NodeProperties): this {
    editNode(this.world, this.live('set'), properties);
    this.world.changed();
    return this;
  }

  /** Follows a relative path such as "Menu/Play" or "../Bar". A step of two stars stands for any depth. */
  find(path: string): UINode | null {
    const { world } = this;
    const pointer = this.live('find');
    if (typeof path !== 'string')
      throw world.errorAt(pointer, unexpected('path', path, 'a string'));
    const length = world.encode(path);
    return this.world.optionalHandle(world.exports.find(pointer, world.encoded, length));
  }

  /** Destroys the node and its descendants. Any later use of them throws. */
  destroy(): void {
    this.world.destroyNode(this.live('destroy'));
    this.world.changed();
  }

  /** Adds a listener, and returns a function that removes it. An event stops bubbling here. */
  on<Name extends EventName>(name: Name, listener: ListenerOf<Name>): () => void {
    const stop = this.world.events.listen(this.live('on'), name, listener);
    this.world.askForFrame(); // a pointer may be resting on it
    return stop;
  }

  /**
   * Animates numbers, vectors and colours to these values, in place of any earlier tween of them.
   */
  tween(properties: TweenProperties, options: TweenOptions = {}): Tween {
    return this.world.animation.tween(this.live('tween'), properties, options);
  }

  /**
   * Animates the node out with a tween or a clip, then destroys it. By default it fades. It leaves
   * layout and stops taking input at once.
   */
  exit(
    animation: TweenProperties | string = { canvasGroup: { alpha: 0 } },
    options: TweenOptions | PlayOptions = {},
  ): Tween {
    return this.world.animation.exit(this.live('exit'), animation, options);
  }

  /** The index of the recycled list's item that the node is part of, or -1. */
  get itemIndex(): number {
    return this.world.exports.itemIndex?.(this.live('itemIndex')) ?? -1;
  }

  /** Converts a point in device pixels to the node's own units, measured from its pivot. */
  screenToLocal(x: number, y: number): Vector2 {
    this.world.exports.toLocal(this.live('screenToLocal'), x, y);
    return this.world.results(2) as Vector2;
  }

  private setPair(field: Field, x: number, y: number): void {
    const { world } = this;
    const pointer = this.live(field.label);
    const isTyped = typeof x === 'number' && typeof y === 'number';
    // The long way round words the error.
    if (!isTyped || world.exports.setNumbers(pointer, field.id, x, y, 0, 0)) {
      writeField(world, pointer, field.id, field, [x, y]);
    }
    world.changed();
  }

  /** Sets anchoredPosition with no array. */
  setAnchoredPosition(x: number, y: number): void {
    const { world, pointer } = this;
    const isTyped = pointer !== 0 && typeof x === 'number' && typeof y === 'number';
    if (isTyped && !world.exports.setAnchoredPosition(pointer, x, y)) world.askForFrame();
    else this.setPair(anchoredPosition, x, y);
  }

  /** Sets sizeDelta with no array. */
  setSizeDelta(x: number, y: number): void {
    this.setPair(sizeDelta, x, y);
  }

  /** Sets localScale with no array. */
  setLocalScale(x: number, y: number): void {
    this.setPair(localScale, x, y);
  }

  /** In its own units, from its pivot. The width and height may be negative. */
  get rect(): Rect {
    this.world.exports.localRect(this.live('rect'));
    return Object.freeze(readRect(this.world));
  }

  /** The bounds of its four corners, in device pixels from the display's bottom-left. */
  get screenRect(): Rect {
    this.world.exports.screenRect(this.live('screenRect'));
    return Object.freeze(readRect(this.world));
  }

  /** Its own bottom-left, top-left, top-right and bottom-right corner, in device pixels. */
  get screenCorners(): readonly Vector2[] {
    this.world.exports.getCorners(this.live('screenCorners'));
    const values = this.world.results(8);
    const corner = (at: number) => Object.freeze(values.slice(at, at + 2)) as unknown as Vector2;
    return Object.freeze([0, 2, 4, 6].map(corner));
  }

  /** Its minimum, preferred and flexible sizes, from its layoutElement, graphic and group. */
  get layoutSizes(): LayoutSizes {
    this.world.exports.getLayoutSizes(this.live('layoutSizes'));
    const { min, preferred, flexible } = readLayoutSizes(this.world);
    return Object.freeze({
      minWidth: min[0],
      preferredWidth: preferred[0],
      flexibleWidth: flexible[0],
      minHeight: min[1],
      preferredHeight: preferred[1],
      flexibleHeight: flexible[1],
    });
  }

  /**
   * The properties that a layout group, a fitter or the canvas computes, in place of your values.
   */
  get drivenProperties(): readonly DrivenProperty[] {
    const bits = this.world.exports.drivenProperties(this.live('drivenProperties'));
    return Object.freeze(drivenNames.filter((_, bit) => (bits >> bit) & 1));
  }

  /** Its graphic's place in the latest frame's painting order, or -1 if it was culled. */
  get absoluteDepth(): number {
    return this.world.exports.absoluteDepth(this.live('absoluteDepth'));
  }

  /** The same, among the graphics of its nearest canvas alone. */
  get relativeDepth(): number {
    return this.world.exports.relativeDepth(this.live('relativeDepth'));
  }
}

defineNodeProperties(UINode.prototype);
