/** A row that has been picked up. The others only make way for it, until it is put down. */
import type { UINode, Vector2 } from '../index.js';

const glide = { duration: 0.15 };
/** In units: how near a view's edge a drag scrolls it, and how fast at the edge itself. */
const edge = 40;
const topSpeed = 600;
/** Seconds. A tween this long is a clock that ends with its node. */
const forever = 1e4;

/** By the node that holds the rows. */
const holds = /* @__PURE__ */ new WeakMap<UINode, Hold>();

export const holdIn = (rows: UINode | null): Hold | undefined =>
  rows ? holds.get(rows) : undefined;

function viewAround(node: UINode | null): UINode | null {
  return !node || node.scrollRect?.vertical ? node : viewAround(node.parent);
}

function textIn(node: UINode): string {
  if (!node.active) return '';
  let text = node.accessibility?.label || node.text?.plainText || '';
  for (const child of node.children) text ||= textIn(child);
  return text;
}

/** The user's content comes first, and may have the same name. */
export const partOfRow = (row: UINode, name: 'Mark' | 'Handle'): UINode | undefined =>
  row.children.slice(1).find((child) => child.name === name);

/** The first text of what the row shows. */
export const nameOf = ({ children: [content] }: UINode): string => (content ? textIn(content) : '');

export class Hold {
  /** Where it would be put down. */
  index: number;
  /** Each undoes something that was set up for the hold. */
  readonly endings: (() => void)[] = [];
  /** The focus has left a handle, and has yet to reach another. */
  isUnattended = false;
  private readonly rows: UINode;
  /** The offset that each other row has been sent to. */
  private readonly shifts = new Map<UINode, number>();
  private pointer: Vector2 = [0, 0];

  /** A drag has a `pointerId`. */
  constructor(
    readonly row: UINode,
    readonly pointerId?: number,
  ) {
    this.rows = row.parent as UINode;
    this.index = row.siblingIndex;
    holdIn(this.rows)?.end();
    holds.set(this.rows, this);
    row.tween({ offset: [0, 0] }, { duration: 0 }).finish(); // it may still be gliding
    partOfRow(row, 'Mark')?.set({ active: true });
  }

  private get gap(): number {
    return this.rows.verticalLayoutGroup.spacing;
  }

  /** Sends the other rows aside, and gives the offset that puts the held one in the space. */
  private makeWay(): number {
    const from = this.row.siblingIndex;
    const stride = this.row.rect.height + this.gap;
    let distance = 0;
    for (const [at, other] of this.rows.children.entries()) {
      const side = at > from && at <= this.index ? 1 : at < from && at >= this.index ? -1 : 0;
      if (side) distance -= side * (other.rect.height + this.gap);
      if (side * stride === (this.shifts.get(other) ?? 0)) continue;
      this.shifts.set(other, side * stride);
      other.tween({ offset: [0, side * stride] }, glide);
    }
    return distance;
  }

  /** Tells screen readers, in words that need no translation. */
  private announce(index: number): void {
    const text = `${nameOf(this.row)} ${index + 1} / ${this.rows.children.length}`;
    this.rows.find('../Status')?.set({ text: { text } });
  }

  moveTo(index: number): void {
    this.index = Math.max(Math.min(index, this.rows.children.length - 1), 0);
    this.row.offset = [0, this.makeWay()];
    // A view goes by where layout has put a node, so it is sent to the row whose place this takes.
    viewAround(this.rows)?.scrollRect.scrollTo(this.rows.children[this.index] ?? this.row);
    this.announce(this.index);
  }

  /** The row follows the pointer, also as the view scrolls under it. */
  startDrag(position: Vector2): void {
    const { row, rows } = this;
    const heightOf = (point: Vector2) =>
      rows.screenToLocal(...point)[1] - rows.rect.y - rows.rect.height;
    const start = heightOf(position);
    this.pointer = position;
    let time = 0;
    const onUpdate = (progress: number) => {
      const now = progress * forever;
      if (!this.scroll(now - time)) clock.pause();
      time = now;
    };
    const clock = rows.tween({}, { duration: forever, ease: 'linear', onUpdate });
    this.follow = () => {
      clock.resume();
      this.lift(heightOf(this.pointer) - start);
    };
    this.follow();
    const unfollow = viewAround(rows)?.on('valueChanged', this.follow);
    this.endings.push(
      () => unfollow?.(),
      () => clock.cancel(),
      () => row.destroyed || row.set({ canvas: null }),
    );
  }

  private follow = (): void => {};

  dragTo(position: Vector2): void {
    this.pointer = position;
    this.follow();
  }

  private lift(wanted: number): void {
    const { row, rows, gap } = this;
    if (row.destroyed) {
      this.end();
      return;
    }
    const from = row.siblingIndex;
    const others = rows.children;
    const step = wanted > 0 ? -1 : 1;
    let room = 0;
    this.index = from;
    for (let at = from + step, other = others[at]; other; at += step, other = others[at]) {
      const stride = other.rect.height + gap;
      if (Math.abs(wanted) > room + stride / 2) this.index = at;
      room += stride;
    }
    this.makeWay();
    const canvas = { overrideSorting: true, sortingLayerID: 2 ** 31 - 1 };
    row.set({ canvas, offset: [0, Math.max(Math.min(wanted, room), -room)] });
  }

  /** Gives whether it has further to go. */
  private scroll(seconds: number): boolean {
    const view = viewAround(this.rows);
    if (!view) return false;
    const { scrollRect } = view;
    const frame = scrollRect.viewport ?? view;
    const { y: bottom, height } = frame.rect;
    const y = frame.screenToLocal(...this.pointer)[1] - bottom;
    const depth = (distance: number) => Math.min(Math.max(1 - distance / edge, 0), 1);
    const pull = depth(y) - depth(height - y);
    const end = (scrollRect.content?.rect.height ?? 0) - height;
    const [across, down] = scrollRect.scrollOffset;
    if (!pull || end <= 0 || (pull > 0 ? end - down : down) < 0.01) return false;
    scrollRect.scrollOffset = [
      across,
      Math.max(Math.min(down + pull * topSpeed * seconds, end), 0),
    ];
    return true;
  }

  /** Puts the row back, or with `drops` down at `index`. Gives where it was and where it is. */
  end(drops = false): [from: number, to: number] | undefined {
    const { row, rows } = this;
    if (holdIn(rows) !== this) return undefined;
    holds.delete(rows);
    for (const ending of this.endings) ending();
    const isThere = !row.destroyed && row.parent === rows;
    const from = isThere ? row.siblingIndex : 0;
    const moved = [row, ...this.shifts.keys()].filter((each) => !each.destroyed);
    const before = moved.map((each) => each.anchoredPosition[1]);
    if (drops && isThere) {
      // The others have made way already, so the view must not follow them.
      const scrollRect = viewAround(rows)?.scrollRect;
      const offset = scrollRect?.scrollOffset;
      row.siblingIndex = this.index;
      if (scrollRect && offset) scrollRect.scrollOffset = offset;
    }
    const after = moved.map((each) => each.anchoredPosition[1]);
    for (const [at, each] of moved.entries()) {
      const offset = [0, each.offset[1] + (before[at] ?? 0) - (after[at] ?? 0)] as const;
      each.tween({ offset: [0, 0] }, { ...glide, from: { offset } });
    }
    if (!isThere) return undefined;
    partOfRow(row, 'Mark')?.set({ active: false });
    this.announce(row.siblingIndex);
    return [from, row.siblingIndex];
  }
}
