/** The members of live controls that are not stored properties. */
import { errors } from '../../properties/limits.js';
import { aBoolean, aFiniteNumber, checkObject, isNumbers } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer, Status } from '../core/exports.js';
import { type Direction, directions } from '../input/events.js';
import type { UINode } from '../scene/node.js';
import type { Vector2, Vector4 } from '../scene/value-types.js';
import { readField, selectInField } from './field.js';

// In the order of TnSelectionState.
const states = ['normal', 'highlighted', 'pressed', 'selected', 'disabled'] as const;

export interface SelectableComputed {
  /** The first that applies of disabled, pressed, selected, highlighted and normal. */
  readonly state: (typeof states)[number];
  /** What the transition multiplies the target graphic by, at this moment. */
  readonly tint: Vector4;
  /** Where a move in that direction would take the selection. */
  findSelectable(direction: Direction): UINode | null;
}

export interface DropdownComputed extends SelectableComputed {
  /** Whether its list is open. */
  readonly isExpanded: boolean;
  /** Opens its list. */
  show(): void;
  /** Closes its list. */
  hide(): void;
}

/** Positions are indices into `text`. */
export interface InputFieldComputed extends SelectableComputed {
  /** Whether it is being edited. */
  readonly isFocused: boolean;
  /** Setting it leaves nothing selected. */
  caretPosition: number;
  /** The end of the selection that stays. */
  selectionAnchorPosition: number;
  /** The end of the selection that has the caret. */
  selectionFocusPosition: number;
  /** Starts editing, with all of the text selected. In a submit listener, it goes on editing. */
  activateInputField(): void;
  /** Ends editing, and so sends endEdit. */
  deactivateInputField(): void;
}

export interface ScrollOptions {
  /** Where a node or item ends up: 0 at the view's start, 1 at its end. Without it, the least move. */
  alignment?: number;
}

export interface ScrollRectComputed {
  /** Shows a node of the content, or goes to a scrollOffset. `smooth` glides there. */
  scrollTo(
    target: UINode | Vector2,
    options?: ScrollOptions & {
      /** Glides there, in place of a jump. */
      smooth?: boolean;
    },
  ): void;
  /** Stops the content from coasting. */
  stopMovement(): void;
}

export interface RecycledListComputed {
  /** Takes effect in the next frame. */
  scrollToIndex(index: number, options?: ScrollOptions): void;
  /** Binds every visible item again in the next frame. Call it when their data has changed. */
  refresh(): void;
  /** Call it once the data has `count` new items at `index`. What is in view stays where it is. */
  insertItems(index: number, count?: number): void;
  /** Call it once the data has lost `count` items from `index` on. The others stay where they are. */
  removeItems(index: number, count?: number): void;
  /** Call it once the item that was at `from` is at `to` in the data. It keeps its node. */
  moveItem(from: number, to: number): void;
}

export interface Owned {
  readonly node: UINode;
  readonly componentId: number;
}

function pointerOf({ node, componentId }: Owned, member: string): Pointer {
  const pointer = node.live(member);
  if (node.world.exports.hasComponent(pointer, componentId)) return pointer;
  throw node.world.errorAt(pointer, `${member} ${errors.noComponent}`);
}

const selectable: SelectableComputed & ThisType<Owned> = {
  get state() {
    return states[this.node.world.exports.selectionState(pointerOf(this, 'state'))] ?? 'normal';
  },
  get tint() {
    this.node.world.exports.selectionState(pointerOf(this, 'tint'));
    return this.node.world.results(4) as Vector4;
  },
  findSelectable(direction) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'findSelectable');
    const index = directions.indexOf(direction);
    if (index < 0)
      throw world.errorAt(
        pointer,
        unexpected('direction', direction, `one of ${directions.join(', ')}`),
      );
    return world.optionalHandle(world.exports.neighbour(pointer, index));
  },
};

const dropdown: Omit<DropdownComputed, keyof SelectableComputed> & ThisType<Owned> = {
  get isExpanded() {
    return this.node.world.exports.isExpanded(pointerOf(this, 'isExpanded')) !== 0;
  },
  show() {
    const { world } = this.node;
    const pointer = pointerOf(this, 'show');
    world.check(world.exports.showDropdown(pointer), pointer, 'dropdown');
    world.changed();
  },
  hide() {
    this.node.world.exports.hideDropdown(pointerOf(this, 'hide'));
    this.node.world.changed();
  },
};

function activate(owned: Owned, member: string, activates: boolean): void {
  owned.node.world.exports.activateField(pointerOf(owned, member), activates);
  owned.node.world.changed();
}

const fieldOf = (owned: Owned, member: string) =>
  readField(owned.node.world, pointerOf(owned, member));

function place(owned: Owned, member: string, position: number, ...ends: ('anchor' | 'caret')[]) {
  const { world } = owned.node;
  const pointer = pointerOf(owned, member);
  if (!(Number.isInteger(position) && position >= 0))
    throw world.errorAt(
      pointer,
      unexpected(`inputField.${member}`, position, 'a whole number from 0'),
    );
  const field = readField(world, pointer);
  for (const end of ends) field[end] = position;
  selectInField(world, pointer, field);
  world.changed();
}

const inputField: Omit<InputFieldComputed, keyof SelectableComputed> & ThisType<Owned> = {
  get isFocused() {
    return this.node.world.exports.editedField() === pointerOf(this, 'isFocused');
  },
  get caretPosition() {
    return fieldOf(this, 'caretPosition').caret;
  },
  set caretPosition(position) {
    place(this, 'caretPosition', position, 'anchor', 'caret');
  },
  get selectionAnchorPosition() {
    return fieldOf(this, 'selectionAnchorPosition').anchor;
  },
  set selectionAnchorPosition(position) {
    place(this, 'selectionAnchorPosition', position, 'anchor');
  },
  get selectionFocusPosition() {
    return fieldOf(this, 'selectionFocusPosition').caret;
  },
  set selectionFocusPosition(position) {
    place(this, 'selectionFocusPosition', position, 'caret');
  },
  activateInputField() {
    activate(this, 'activateInputField', true);
  },
  deactivateInputField() {
    activate(this, 'deactivateInputField', false);
  },
};

const scrollRect: ScrollRectComputed & ThisType<Owned> = {
  scrollTo(target, options = {}) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'scrollTo');
    checkObject(options, `${this.node.path}: scrollTo: `, {
      alignment: aFiniteNumber,
      smooth: aBoolean,
    });
    const [x = 0, y = 0] = isNumbers(target, 2) ? target : [];
    const node = world.pointerOf(target);
    if (!node && !(isNumbers(target, 2) && Number.isFinite(x + y))) {
      throw world.errorAt(
        pointer,
        unexpected("scrollTo's target", target, 'a live node, or [x, y]'),
      );
    }
    world.exports.scrollTo(pointer, node, x, y, options.alignment ?? Number.NaN, !!options.smooth);
    world.changed();
  },
  stopMovement() {
    this.node.scrollRect.velocity = [0, 0];
  },
};

const mostItems = 1e7;

declare module '../core/exports.js' {
  interface Exports {
    spliceItems(node: Pointer, index: number, change: number): Status;
    moveItem(node: Pointer, from: number, to: number): Status;
  }
}

function checkUpTo({ node }: Owned, name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= most) return;
  const expected = most < 0 ? 'an item, but the count is 0' : `a whole number from 0 to ${most}`;
  throw node.world.errorAt(node.pointer, unexpected(name, value, expected));
}

function splice(owned: Owned, member: string, index: number, count: number, sign: 1 | -1): void {
  const { world } = owned.node;
  const pointer = pointerOf(owned, member);
  const length = owned.node.recycledList.count;
  checkUpTo(owned, `${member}'s index`, index, length);
  checkUpTo(owned, `${member}'s count`, count, sign < 0 ? length - index : mostItems - length);
  world.check(world.exports.spliceItems(pointer, index, sign * count), pointer, member);
  world.changed();
}

const recycledList: RecycledListComputed & ThisType<Owned> = {
  insertItems(index, count = 1) {
    splice(this, 'insertItems', index, count, 1);
  },
  removeItems(index, count = 1) {
    splice(this, 'removeItems', index, count, -1);
  },
  moveItem(from, to) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'moveItem');
    const last = this.node.recycledList.count - 1;
    checkUpTo(this, "moveItem's from", from, last);
    checkUpTo(this, "moveItem's to", to, last);
    world.check(world.exports.moveItem(pointer, from, to), pointer, 'moveItem');
    world.changed();
  },
  scrollToIndex(index, options = {}) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'scrollToIndex');
    checkObject(options, `${this.node.path}: scrollToIndex: `, { alignment: aFiniteNumber });
    checkUpTo(this, 'index', index, this.node.recycledList.count - 1);
    world.exports.scrollToItem(pointer, index, options.alignment ?? Number.NaN);
    world.changed();
  },
  refresh() {
    this.node.world.exports.rebind(pointerOf(this, 'refresh'));
    this.node.world.changed();
  },
};

export const controlMembers = {
  SelectableComputed: [selectable],
  DropdownComputed: [selectable, dropdown],
  InputFieldComputed: [selectable, inputField],
  ScrollRectComputed: [scrollRect],
  RecycledListComputed: [recycledList],
};
