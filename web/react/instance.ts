/** What React holds in place of a node. React makes these while it renders, and may throw them away. */
import type { Pointer } from '../core/exports.js';
import type { UINode } from '../index.js';
import type { Description } from '../scene/build.js';
import type { Owner } from '../scene/updates.js';
import type { Commit } from './commit.js';
import { fillSlots } from './slots.js';

/** A Node's are a description. A widget's are `WidgetProps`. A slot's are only its children. */
export type Props = Record<string, unknown>;

export type HostType = 'node' | 'widget' | 'slot';

/** What a new node matches. */
export const nothing: Description = {};
const noChildren: Description[] = [];

export class Instance implements Owner {
  /** 0 until it is committed, and once its node is destroyed. A slot has no node. */
  pointer: Pointer = 0;
  /** What its node was last made to match. */
  applied = nothing;
  isHidden = false;
  /** Whether an error boundary is above it. */
  isGuarded = false;
  /** React has yet to call commitMount for it, which it does only under a boundary. */
  willMount = false;
  /** Waits to be thrown where React can pass it to that boundary. */
  error: unknown;

  private parent: Instance | undefined;
  private previous: Instance | undefined;
  private next: Instance | undefined;
  private first: Instance | undefined;
  private last: Instance | undefined;
  /** Stands for it among its parent's children: an empty node, which it then fills in itself. */
  private readonly placeholder: Description = { key: this };
  private placeholders: Description[] | undefined = noChildren;

  constructor(
    readonly commit: Commit,
    readonly type: HostType,
    public props: Props,
    /** For the top of a root or portal: the node that it renders into. */
    readonly container?: UINode,
  ) {}

  made(): void {
    this.applied = nothing;
    this.commit.add(this);
  }

  remove(child: Instance): void {
    if (child.previous) child.previous.next = child.next;
    else this.first = child.next;
    if (child.next) child.next.previous = child.previous;
    else this.last = child.previous;
    child.parent = undefined;
    this.noteNewChildren();
  }

  insert(child: Instance, before?: Instance): void {
    child.parent?.remove(child);
    child.parent = this;
    child.next = before;
    child.previous = before ? before.previous : this.last;
    if (child.previous) child.previous.next = child;
    else this.first = child;
    if (before) before.previous = child;
    else this.last = child;
    this.noteNewChildren();
  }

  hide(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.commit.add(this);
  }

  private noteNewChildren(): void {
    this.placeholders = undefined;
    const holder = this.type === 'slot' ? this.parent : this;
    if (holder?.pointer || holder?.container) this.commit.add(holder);
  }

  private children(): Instance[] {
    const children = [];
    for (let child = this.first; child; child = child.next) children.push(child);
    return children;
  }

  /** The same array for as long as the children are the same, which spares comparing them. */
  private describeChildren(): Description[] {
    this.placeholders ??= this.children().map((child) => child.placeholder);
    return this.placeholders;
  }

  /** A spread that then adds keys is several times slower. */
  private describeNode(): Description {
    const description: Description = { children: this.describeChildren() };
    for (const key in this.props)
      if (key !== 'children' && key !== 'ref') description[key] = this.props[key];
    return description;
  }

  describe(): Description {
    const { props } = this;
    const description =
      this.type === 'widget'
        ? fillSlots(
            props.description as Description,
            this.children().map((slot) => slot.describeChildren()),
          )
        : this.describeNode();
    return this.isHidden ? { ...description, active: false } : description;
  }

  /** Its React children alone, for a new node whose own description was refused. */
  describeEmpty(): Description {
    return this.type === 'node' ? { children: this.describeChildren() } : nothing;
  }
}
