/** The node tree. Only the rows in view are elements, so a scene of any size scrolls freely. */
import type { UINode } from '../../index.js';
import { componentsOf, lineageOf, memberOf } from '../tree.js';
import { make, nameOf, refiller } from './dom.js';
import type { Panel } from './tab.js';

const rowHeight = 22;

interface Row {
  node: UINode;
  depth: number;
}

const hasChildren = ({ world, pointer }: UINode): boolean =>
  world.exports.firstChild(pointer) !== 0;

const kindOf = (node: UINode): string =>
  memberOf(node, 'selectable') ??
  memberOf(node, 'group') ??
  memberOf(node, 'graphic') ??
  componentsOf(node)[0] ??
  '';

export class TreeView {
  private readonly content = make('div', { role: 'none' });
  readonly element = make(
    'div.tree',
    { role: 'tree', ariaLabel: 'Nodes', tabIndex: 0 },
    this.content,
  );
  private readonly refill = refiller(this.content);
  /** Roots start open and other nodes closed. These are the ones that are not as they started. */
  private readonly flipped = new WeakSet<UINode>();
  private rows: Row[] = [];
  private revealed: UINode | null = null;
  private query = '';

  constructor(private readonly panel: Panel) {
    this.element.onscroll = () => this.showRows();
    this.element.onkeydown = (event) => this.onKey(event);
    this.element.onpointerleave = () => this.hover(null);
  }

  private isOpen(node: UINode): boolean {
    return this.flipped.has(node) === Boolean(node.parent);
  }

  private setOpen(node: UINode, isOpen: boolean): void {
    if (isOpen === Boolean(node.parent)) this.flipped.add(node);
    else this.flipped.delete(node);
  }

  private hover(node: UINode | null): void {
    this.panel.overlay.hovered = node;
    this.panel.overlay.invalidate();
  }

  private select(node: UINode | null | undefined): void {
    this.panel.attempt(() => {
      if (node) this.panel.inspector.selected = node;
    });
  }

  private onKey(event: KeyboardEvent): void {
    const { selected } = this.panel.inspector;
    const at = this.rows.findIndex(({ node }) => node === selected);
    const index = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: this.rows.length - 1 }[
      event.key
    ];
    const opens = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (index !== undefined) this.select(this.rows[index]?.node);
    else if (opens === undefined || !selected) return;
    else if (hasChildren(selected) && this.isOpen(selected) !== opens) {
      this.panel.attempt(() => this.setOpen(selected, opens));
    } else this.select(opens ? selected.children[0] : selected.parent);
    event.preventDefault();
  }

  private list(nodes: readonly UINode[], depth: number): void {
    for (const node of nodes) {
      this.rows.push({ node, depth });
      if (this.isOpen(node)) this.list(node.children, depth + 1);
    }
  }

  refresh(query: string): void {
    const { inspector } = this.panel;
    const { selected } = inspector;
    const reveals = selected && (selected !== this.revealed || query !== this.query);
    if (reveals) for (const ancestor of lineageOf(selected).slice(1)) this.setOpen(ancestor, true);
    this.revealed = selected;
    this.query = query;
    this.rows = query ? inspector.search(query).map((node) => ({ node, depth: 0 })) : [];
    if (!query) this.list(inspector.ui.roots, 0);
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
      identity: [node.pointer, depth],
      name: nameOf(node),
      detail: this.query ? (node.parent?.path ?? '') : kindOf(node),
      isActive: node.activeInHierarchy,
      isSelected: node === this.panel.inspector.selected,
      isOpen: !this.query && hasChildren(node) ? this.isOpen(node) : null,
    };
  }

  private makeRow({ node, depth }: Row, index: number): HTMLElement {
    const { name, detail, isActive, isSelected, isOpen } = this.lookOf({ node, depth });
    const toggle = (event: Event): void => {
      event.stopPropagation();
      this.panel.attempt(() => this.setOpen(node, !isOpen));
    };
    const row = make(
      'div.row',
      {
        role: 'treeitem',
        ariaLevel: `${depth + 1}`,
        ariaSelected: `${isSelected}`,
        ariaExpanded: isOpen === null ? null : `${isOpen}`,
        onclick: () => this.select(node),
        ondblclick: toggle,
        onpointerenter: () => this.hover(node),
      },
      make('span.twisty', { onclick: isOpen === null ? null : toggle }),
      make('span.name', {}, name),
      make('span.detail', {}, detail),
    );
    row.classList.toggle('inactive', !isActive);
    Object.assign(row.style, {
      top: `${index * rowHeight}px`,
      paddingLeft: `${4 + Math.min(depth, 18) * 12}px`,
    });
    return row;
  }
}
