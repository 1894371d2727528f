/** Keeps an element for each visible control and text, and touches only those that have changed. */
import type { Pointer } from '../core/exports.js';
import type { UINode } from '../scene/node.js';
import type { World } from '../scene/world.js';
import { createElement, restingValue, tagOf, writeDetails } from './elements.js';
import { type Details, flags, Records, type Role } from './records.js';

/** There is one for each label on the display, so it holds only what is needed again. */
export class Reflection {
  flags = 0;
  /** As `restingValue` gives it. */
  value = '';
  hash: number | undefined;
  // On the display. Until it is placed, its width is negative.
  left = 0;
  top = 0;
  width = -1;
  height = -1;
  // From its container, as its style has them.
  private styledLeft: number | undefined;
  private styledTop: number | undefined;
  container: Reflection | undefined;
  /** The latest of its children to be put in order. */
  last?: Element;
  update = 0;

  /** Only what can be operated has a `node`. */
  constructor(
    readonly element: HTMLElement,
    readonly node: UINode | undefined,
    readonly role: Role,
  ) {}

  isAt({ left, top, width, height }: Records): boolean {
    return left === this.left && top === this.top && width === this.width && height === this.height;
  }

  place({ left, top, width, height }: Records): void {
    const { element, container } = this;
    const styledLeft = left - (container?.left ?? 0);
    const styledTop = top - (container?.top ?? 0);
    if (styledLeft !== this.styledLeft) element.style.left = `${styledLeft}px`;
    if (styledTop !== this.styledTop) element.style.top = `${styledTop}px`;
    if (width !== this.width) element.style.width = `${width}px`;
    if (height !== this.height) element.style.height = `${height}px`;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.styledLeft = styledLeft;
    this.styledTop = styledTop;
  }
}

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
    private readonly isExplored: boolean,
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
    const element = createElement(details, records.part === 0, this.isExplored);
    const node = details.flags & flags.operable ? this.world.handle(records.node) : undefined;
    const made = new Reflection(element, node, details.role);
    if (details.role === 'listbox') element.id = this.listId;
    if (node) this.byElement.set(element, made);
    return made;
  }

  private reflect(records: Records, edited: Pointer): Reflection {
    const key = keyOf(records.node, records.part);
    let it = this.reflections.get(key);
    // A new node may have the address of a destroyed one.
    const isReborn = it?.node?.pointer === 0;
    if (it?.hash === records.hash && !isReborn) return it;
    const details = records.details();
    if (!it || isReborn || it.role !== details.role || it.element.localName !== tagOf(details)) {
      it?.element.remove();
      it = this.create(records, details);
      this.reflections.set(key, it);
    }
    const { element } = it;
    it.hash = records.hash;
    it.flags = details.flags;
    it.value = restingValue(details);
    writeDetails(element, details);
    if (details.role === 'field' && records.node !== edited)
      (element as HTMLInputElement).value = it.value;
    if (details.role === 'combobox') element.setAttribute('aria-controls', this.listId);
    return it;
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
    if (it?.role !== 'text' || !records.isText || it.flags & flags.live) return;
    return it.hash === records.hash && it.isAt(records) ? undefined : it;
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
      if (!waits) it.place(records);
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
