/** Keeps an element for each visible control and text, and touches only those that have changed. */
import type { Pointer } from '../core/exports.js';
import type { UINode } from '../scene/node.js';
import type { World } from '../scene/world.js';
import { type Attributes, createElement, dress, restingValue, tagOf } from './elements.js';
import { type Details, flags, Records } from './records.js';

export interface Reflection {
  readonly element: HTMLElement;
  /** Only for what can be operated. */
  readonly node: UINode | undefined;
  details: Details;
  attributes: Attributes;
  hash?: number;
  /** Left, top, width and height on the display. */
  readonly rect: number[];
  /** The same, as its style has them: from its container. */
  readonly styled: number[];
  container?: Reflection;
  /** The latest of its children to be put in order. */
  last?: Element;
  update: number;
}

const sides = ['left', 'top', 'width', 'height'] as const;

/** Each changed text costs the browser a layout, so a busy UI has its texts refreshed in turns. */
const textsInTurn = 100;

const keyOf = (node: Pointer, part: number): number => node + part * 2 ** 31;

export class Mirror {
  private readonly reflections = new Map<number, Reflection>();
  private readonly byElement = new WeakMap<object, Reflection>();
  private updates = 0;
  /** The index of the first record that missed its turn. */
  private nextInTurn = 0;
  // It must clash with no id of the page's, or of another UI's.
  private readonly listId = `tenter${Math.random().toString(36).slice(2)}`;

  constructor(
    private readonly world: World,
    private readonly root: HTMLElement,
  ) {}

  get isEmpty(): boolean {
    return this.reflections.size === 0;
  }

  of(node: Pointer): Reflection | undefined {
    return this.reflections.get(keyOf(node, 1));
  }

  /** Undefined if its node has been destroyed since the latest update. */
  operableAt(target: EventTarget | undefined): (Reflection & { node: UINode }) | undefined {
    const found = this.byElement.get(target ?? this);
    return found?.node?.pointer ? (found as Reflection & { node: UINode }) : undefined;
  }

  private create(records: Records, details: Details): Reflection {
    const element = createElement(details, records.part === 0);
    const node = details.flags & flags.operable ? this.world.handle(records.node) : undefined;
    // An empty array would grow to seventeen places.
    const [rect, styled] = [new Array<number>(4), new Array<number>(4)];
    const made = { element, node, details, attributes: {}, rect, styled, update: 0 };
    if (details.role === 'listbox') element.id = this.listId;
    this.byElement.set(element, made);
    return made;
  }

  private reflect(records: Records, edited: Pointer): Reflection {
    const key = keyOf(records.node, records.part);
    let it = this.reflections.get(key);
    // A new node may have the address of a destroyed one.
    const isReborn = it?.node?.pointer === 0;
    if (it?.hash === records.hash && !isReborn) return it;
    const details = records.details();
    if (
      !it ||
      isReborn ||
      it.details.role !== details.role ||
      tagOf(it.details) !== tagOf(details)
    ) {
      it?.element.remove();
      it = this.create(records, details);
      this.reflections.set(key, it);
    }
    const { element } = it;
    it.hash = records.hash;
    it.details = details;
    it.attributes = dress(element, details, it.attributes);
    if (details.role === 'field' && records.node !== edited)
      (element as HTMLInputElement).value = restingValue(details);
    if (details.role === 'combobox') element.setAttribute('aria-controls', this.listId);
    return it;
  }

  private place(it: Reflection, records: Records): void {
    for (let side = 0; side < 4; side++) {
      it.rect[side] = records.side(side);
      const length = records.side(side) - ((side < 2 && it.container?.rect[side]) || 0);
      if (length === it.styled[side]) continue;
      it.styled[side] = length;
      it.element.style[sides[side] as 'left'] = `${length}px`;
    }
  }

  private order(all: Reflection[]): void {
    const top: Pick<Reflection, 'element' | 'last'> = { element: this.root };
    for (const { element, container = top } of all) {
      const parent = container.element;
      const next = container.last ? container.last.nextSibling : parent.firstChild;
      // Moving it would take the focus away, so its siblings move round it.
      const stays =
        element === next || (element.parentNode === parent && element.matches(':focus-within'));
      if (!stays) parent.insertBefore(element, next);
      container.last = element;
    }
  }

  /** A text that is there already but out of date, and that nobody is waiting to hear. */
  private staleText(records: Records): Reflection | undefined {
    const it = this.reflections.get(keyOf(records.node, records.part));
    if (it?.details.role !== 'text' || !records.isText || it.details.flags & flags.live) return;
    const isFresh =
      it.hash === records.hash && it.rect.every((side, index) => side === records.side(index));
    return isFresh ? undefined : it;
  }

  /** Gives whether everything is now up to date. */
  update(onlyEdited: boolean, isBusy: boolean): boolean {
    const records = new Records(this.world, onlyEdited);
    const edited = this.world.exports.editedField();
    const all: Reflection[] = [];
    const first = this.nextInTurn;
    let [turns, isComplete] = [textsInTurn, true];
    this.nextInTurn = 0;
    this.updates++;
    for (let index = 0; index < records.count; index++) {
      records.goTo(index);
      const stale = isBusy ? this.staleText(records) : undefined;
      const waits = stale && (index < first || turns-- <= 0);
      if (waits && index >= first) this.nextInTurn ||= index;
      isComplete &&= !waits;
      const it = waits ? stale : this.reflect(records, edited);
      it.update = this.updates;
      it.container = records.parent < 0 ? undefined : all[records.parent];
      it.last = undefined;
      if (!waits) this.place(it, records);
      all.push(it);
    }
    for (const [key, { element, update }] of this.reflections) {
      if (update === this.updates) continue;
      this.reflections.delete(key);
      element.remove();
    }
    this.order(all);
    return isComplete;
  }
}
