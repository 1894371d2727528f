import type { UINode } from '../../index.js';
import type { Inspector } from '../inspector.js';
import type { Overlay } from './overlay.js';

export interface Tab {
  element: HTMLElement;
  /** Runs a few times a second while the tab shows and anything changes. */
  refresh(): void;
  leave?(): void;
}

/** What the inspector's panel, or the editor, lends to its views. */
export interface Panel {
  inspector: Inspector;
  overlay: Overlay;
  /** The last of them is `inspector.selected`. */
  readonly selection: readonly UINode[];
  /** A node keeps its number when the editor builds it again. */
  idOf(node: UINode): number;
  /** The children that the tree lists, or the roots for null. */
  childrenOf(node: UINode | null): readonly UINode[];
  /** Sets a property, a whole component or `effects` on each selected node that can take it. */
  write(path: string, valueFor: (node: UINode) => unknown): void;
  /** Runs an edit and refreshes. If it is refused, shows why and gives false. */
  attempt(edit: () => void): boolean;
  /** A button that selects the node and shows it in the tree. */
  link(node: UINode, label?: string): HTMLElement;
}
