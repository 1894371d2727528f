/** The members of live controls that are not stored properties. */

import { errors } from '../../properties/limits.js';
import { aBoolean, aFiniteNumber, checkObject, isNumbers } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { selectionStateNames } from '../generated/enums.js';
import { type Direction, directions } from '../input/events.js';
import type { UINode } from '../scene/node.js';
import type { Vector2, Vector4 } from '../scene/value-types.js';

export interface SelectableComputed {
  /** The first that applies of disabled, pressed, selected, highlighted and normal. */
  readonly state: (typeof selectionStateNames)[number];
  /** What the transition multiplies the target graphic by, at this moment. */
  readonly tint: Vector4;
  /** The control that an arrow key in that direction would select. */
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
  /**
   * Where a node or item ends up: 0 at the view's start, 1 at its end. By default it scrolls as
   * little as it can.
   */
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
  /**
   * Sends bindItem for every visible item in the next frame. Call it when their data has changed.
   */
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

export function pointerOf({ node, componentId }: Owned, member: string): Pointer {
  const pointer = node.live(member);
  if (node.world.exports.hasComponent(pointer, componentId)) return pointer;
  throw node.world.errorAt(pointer, `${member} ${errors.noComponent}`);
}

export const selectable: SelectableComputed & ThisType<Owned> = {
  get state() {
    return (
      selectionStateNames[this.node.world.exports.selectionState(pointerOf(this, 'state'))] ??
      'normal'
    );
  },
  get tint() {
    this.node.world.exports.getTint(pointerOf(this, 'tint'));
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
    const { alignment = Number.NaN, smooth = false } = options;
    if (node) world.exports.scrollIntoView(pointer, node, alignment, smooth);
    else world.exports.scrollTo(pointer, x, y, smooth);
    world.changed();
  },
  stopMovement() {
    this.node.scrollRect.velocity = [0, 0];
  },
};

export const controlMembers = {
  SelectableComputed: [selectable],
  ScrollRectComputed: [scrollRect],
};
