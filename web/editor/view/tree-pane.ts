/** The inspector's tree, with several rows selected, rows dragged, and names typed in place. */
import type { UINode } from '../../index.js';
import { make } from '../../inspector/panel/dom.js';
import type { Panel } from '../../inspector/panel/tab.js';
import { indentOf, rowHeight, TreeView } from '../../inspector/panel/tree-view.js';
import { lineageOf } from '../../inspector/tree.js';
import type { Session } from '../model/session.js';
import { savedChildrenOf } from '../model/source-map.js';
import { move, siblingAfter } from '../model/structure.js';
import { writeValue } from '../model/values.js';
import { slotOf } from '../model/widgets.js';

interface Drop {
  parent: UINode;
  next?: UINode;
  /** Where the marker goes, in rows. */
  row: number;
  depth: number;
  isInside?: true;
}

export class TreePane {
  readonly tree: TreeView;
  readonly search = make('input', {
    type: 'search',
    placeholder: 'Search',
    ariaLabel: 'Search',
    oninput: () => this.refresh(),
  });
  private readonly marker = make('i.drop', { hidden: true });
  /** Where a range that is selected with Shift starts. */
  private anchor: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly panel: Panel,
  ) {
    this.tree = new TreeView(panel, (node, event) => this.choose(node, event));
    this.tree.classesOf = (node) => (session.shown?.map.isMade(node) ? ['made'] : []);
    const { element } = this.tree;
    element.ariaMultiSelectable = 'true';
    element.append(this.marker);
    element.ondblclick = ({ target }) =>
      (target as Element).matches('.twisty, input') || this.rename();
    element.onpointerdown = (event) => this.watchDrag(event);
  }

  refresh(): void {
    this.tree.refresh(this.search.value.trim());
  }

  private choose(node: UINode, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const { session } = this;
    const { selection } = session;
    const nodes = this.tree.rows.map((row) => row.node);
    const anchor = selection.find((each) => session.idOf(each) === this.anchor) ?? selection.at(-1);
    const [from, to] = [anchor ? nodes.indexOf(anchor) : -1, nodes.indexOf(node)];
    const isRange = shiftKey && from >= 0 && to >= 0;
    const others = selection.filter((each) => each !== node);
    this.anchor = session.idOf(isRange ? (anchor as UINode) : node);
    if (isRange) {
      session.selection =
        from < to ? nodes.slice(from, to + 1) : nodes.slice(to, from + 1).reverse();
    } else if (ctrlKey || metaKey) {
      session.selection = selection.includes(node) ? others : [...others, node];
    } else session.selection = [node];
  }

  rename(): void {
    const { session, tree } = this;
    const node = session.selection.at(-1);
    const row = tree.rows.findIndex((each) => each.node === node);
    if (!node || row < 0) return;
    const input = make('input.rename', { value: node.name, ariaLabel: 'Name', spellcheck: false });
    const left = indentOf(tree.rows[row]?.depth ?? 0) + 12;
    input.style.cssText = `top: ${row * rowHeight}px; left: ${left}px; width: calc(100% - ${left + 4}px)`;
    input.onclick = input.onpointerdown = (event) => event.stopPropagation();
    input.onkeydown = ({ key, isComposing }) => {
      if (key === 'Escape') input.onblur = () => input.remove();
      if ((key === 'Enter' || key === 'Escape') && !isComposing) tree.element.focus();
    };
    input.onblur = () => {
      const [live, { value }] = [session.successorOf(node), input];
      input.onblur = null;
      input.remove();
      if (!live || value === live.name) return;
      this.panel.attempt(() => session.edit(() => writeValue(session, live, 'name', value)));
    };
    tree.element.append(input);
    input.focus();
    input.select();
  }

  /** The middle of a row means inside it, and its edges before or after it. */
  private dropAt(event: MouseEvent): Drop | undefined {
    const { rows } = this.tree;
    const position = this.tree.positionOf(event);
    const row = Math.max(Math.floor(position), 0);
    const [top] = rows;
    const { node, depth = 0 } = rows[row] ?? {};
    if (!node) return top && { parent: top.node, row: rows.length, depth: 1 };
    const [{ parent }, [first]] = [node, savedChildrenOf(node)];
    if (parent && position - row < 0.28) return { parent, next: node, row, depth };
    if (!parent || position - row < 0.72)
      return { parent: slotOf(node), row, depth, isInside: true };
    if (first && this.tree.isOpen(node))
      return { parent: node, next: first, row: row + 1, depth: depth + 1 };
    return { parent, next: siblingAfter(node), row: row + 1, depth };
  }

  private mark(drop: Drop | undefined): void {
    const { marker } = this;
    marker.hidden = !drop;
    if (!drop) return;
    marker.classList.toggle('inside', drop.isInside ?? false);
    marker.style.cssText = `top: ${drop.row * rowHeight}px; left: ${indentOf(drop.depth) + 12}px`;
  }

  private watchDrag(press: PointerEvent): void {
    const { session, tree } = this;
    const { element } = tree;
    const grabbed = tree.nodeAt(press);
    if (
      !grabbed?.parent ||
      press.button ||
      press.offsetX > element.clientWidth ||
      this.search.value
    )
      return;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    let drop: Drop | undefined;
    let latest: PointerEvent | undefined;
    const follow = (): void => {
      if (!latest || grabbed.destroyed) return;
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const { clientX, clientY } = latest;
      element.scrollTop +=
        (Math.max(clientY - bottom + 16, 0) + Math.min(clientY - top - 16, 0)) / 3;
      drop = clientX < left || clientX > right ? undefined : this.dropAt(latest);
      if (
        drop &&
        lineageOf(drop.parent).some((each) => session.selection.includes(each) && each.parent)
      )
        drop = undefined;
      this.mark(drop);
    };
    const scrolling = setInterval(follow, 50);
    const end = (): void => {
      stop.abort();
      clearInterval(scrolling);
      this.mark(undefined);
    };
    const onMove = (event: PointerEvent): void => {
      if (!latest && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < 5)
        return;
      if (!session.selection.includes(grabbed) && !grabbed.destroyed) session.selection = [grabbed];
      latest = event;
      follow();
    };
    const onUp = (): void => {
      end();
      if (!drop || grabbed.destroyed) return;
      const { parent, next } = drop;
      this.panel.attempt(() => session.edit(() => move(session, session.selection, parent, next)));
    };
    addEventListener('pointermove', onMove, options);
    addEventListener('pointerup', onUp, options);
    addEventListener('pointercancel', end, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && end(), options);
  }
}
