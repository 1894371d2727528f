/** The node tree. Only the rows in view are elements, so a scene of any size scrolls freely. */
import type { UINode } from '../../index.js';
import { componentsOf, lineageOf, memberOf } from '../tree.js';
import { make, nameOf, refiller } from './dom.js';
import type { Panel } from './tab.js';

export const rowHeight = 22;

export const indentOf = (depth: number): number => 4 + Math.min(depth, 18) * 12;

export interface Row {
  node: UINode;
  depth: number;
}

const isTwisty = ({ target }: Event): boolean =>
  (target as Element).matches('[aria-expanded] > .twisty');

const kindOf = (node: UINode): string =>
  node.widget?.type ||
  (memberOf(node, 'selectable') ??
    memberOf(node, 'group') ??
    memberOf(node, 'graphic') ??
    componentsOf(node)[0] ??
    '');

export class TreeView {
  private readonly content = make('div', { role: 'none' });
  readonly element = make(
    'div.tree',
    { role: 'tree', ariaLabel: 'Nodes', tabIndex: 0 },
    this.content,
  );
  private readonly refill = refiller(this.content);
  /** Roots start open and other nodes closed. These are the ones that are not as they started. */
  private readonly flipped = new Set<number>();
  /** The ids from the selected node up, when it was last scrolled to. */
  private revealed: string | null = null;
  private query = '';
  /** Every row, in view or not. */
  rows: Row[] = [];
  /** Gives more classes for a node's row. */
  classesOf = (_: UINode): string[] => [];

  constructor(
    private readonly panel: Panel,
    private readonly choose: (node: UINode, event: MouseEvent | KeyboardEvent) => void,
  ) {
    const { element } = this;
    element.onscroll = () => this.showRows();
    element.onkeydown = (event) => this.onKey(event);
    element.onpointermove = (event) => this.hover(this.nodeAt(event) ?? null);
    element.onpointerleave = () => this.hover(null);
    element.ondblclick = (event) => isTwisty(event) || this.toggle(this.nodeAt(event));
    element.onclick = (event) =>
      isTwisty(event) ? this.toggle(this.nodeAt(event)) : this.select(this.nodeAt(event), event);
  }

  /** In rows from the top of the list, with a fraction. */
  positionOf({ clientY }: MouseEvent): number {
    return (clientY - this.content.getBoundingClientRect().top) / rowHeight;
  }

  nodeAt(event: MouseEvent): UINode | undefined {
    const node = this.rows[Math.floor(this.positionOf(event))]?.node;
    return node?.destroyed ? undefined : node;
  }

  isOpen(node: UINode): boolean {
    return this.flipped.has(this.panel.idOf(node)) === Boolean(node.parent);
  }

  private setOpen(node: UINode, isOpen: boolean): void {
    if (isOpen === Boolean(node.parent)) this.flipped.add(this.panel.idOf(node));
    else this.flipped.delete(this.panel.idOf(node));
  }

  private toggle(node: UINode | undefined): void {
    if (node) this.panel.attempt(() => this.setOpen(node, !this.isOpen(node)));
  }

  private hasChildren(node: UINode): boolean {
    return this.panel.childrenOf(node).length > 0;
  }

  private hover(node: UINode | null): void {
    if (this.panel.overlay.hovered === node) return;
    this.panel.overlay.hovered = node;
    this.panel.overlay.invalidate();
  }

  private select(node: UINode | null | undefined, event: MouseEvent | KeyboardEvent): void {
    if (node) this.panel.attempt(() => this.choose(node, event));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.target !== this.element || event.altKey) return;
    const { selected } = this.panel.inspector;
    const at = this.rows.findIndex(({ node }) => node === selected);
    const index = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: this.rows.length - 1 }[
      event.key
    ];
    const opens = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (index !== undefined) this.select(this.rows[index]?.node, event);
    else if (opens === undefined || !selected) return;
    else if (this.hasChildren(selected) && this.isOpen(selected) !== opens) {
      this.panel.attempt(() => this.setOpen(selected, opens));
    } else this.select(opens ? this.panel.childrenOf(selected)[0] : selected.parent, event);
    event.preventDefault();
  }

  private list(nodes: readonly UINode[], depth: number): void {
    for (const node of nodes) {
      this.rows.push({ node, depth });
      if (this.isOpen(node)) this.list(this.panel.childrenOf(node), depth + 1);
    }
  }

  refresh(query: string): void {
    const { inspector } = this.panel;
    const { selected } = inspector;
    const id =
      selected &&
      lineageOf(selected)
        .map((node) => this.panel.idOf(node))
        .join();
    const reveals = selected && (id !== this.revealed || query !== this.query);
    if (reveals) for (const ancestor of lineageOf(selected).slice(1)) this.setOpen(ancestor, true);
    this.revealed = id;
    this.query = query;
    this.rows = query ? inspector.search(query).map((node) => ({ node, depth: 0 })) : [];
    if (!query) this.list(this.panel.childrenOf(null), 0);
    this.content.style.height = `${this.rows.length * rowHeight}px`;
    if (reveals) this.scrollTo(this.rows.findIndex(({ node }) => node === selected) * rowHeight);
    this.showRows();
  }

  private scrollTo(top: number): void {
    const { element } = this;
    element.scrollTop = Math.min(
      Math.max(element.scrollTop, top + rowHeight - element.clientHeight),
      top,
    );
  }

  private showRows(): void {
    const { scrollTop, clientHeight } = this.element;
    const first = Math.floor(scrollTop / rowHeight);
    const rows = this.rows
      .slice(first, first + Math.ceil(clientHeight / rowHeight) + 1)
      .filter(({ node }) => !node.destroyed);
    const looks = rows.map((row) => this.lookOf(row));
    this.refill([first, looks], () =>
      rows.length
        ? rows.map((row, index) => this.makeRow(row, first + index))
        : [make('p.note', {}, this.query ? 'No node matches.' : 'No scene is loaded.')],
    );
  }

  private lookOf({ node, depth }: Row) {
    return {
      depth,
      classes: this.classesOf(node),
      name: nameOf(node),
      detail: this.query ? (node.parent?.path ?? '') : kindOf(node),
      isActive: node.activeInHierarchy,
      isSelected: this.panel.selection.includes(node),
      isOpen: !this.query && this.hasChildren(node) ? this.isOpen(node) : null,
    };
  }

  private makeRow({ node, depth }: Row, index: number): HTMLElement {
    const { name, detail, classes, isActive, isSelected, isOpen } = this.lookOf({ node, depth });
    const row = make(
      'div.row',
      {
        role: 'treeitem',
        ariaLevel: `${depth + 1}`,
        ariaSelected: `${isSelected}`,
        ariaExpanded: isOpen === null ? null : `${isOpen}`,
      },
      make('span.twisty'),
      make('span.name', {}, name),
      make('span.detail', {}, detail),
    );
    row.classList.add(...classes);
    row.classList.toggle('inactive', !isActive);
    Object.assign(row.style, {
      top: `${index * rowHeight}px`,
      paddingLeft: `${indentOf(depth)}px`,
    });
    return row;
  }
}
