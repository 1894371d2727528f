import type { UINode } from '../../index.js';
import type { Inspector } from '../inspector.js';
import type { Overlay } from './overlay.js';

export interface Tab {
  element: HTMLElement;
  /** Runs a few times a second while the tab shows and anything changes. */
  refresh(): void;
  leave?(): void;
}

/** What the panel lends to its tabs. */
export interface Panel {
  inspector: Inspector;
  overlay: Overlay;
  /** Runs an edit and refreshes. If it is refused, shows why and gives false. */
  attempt(edit: () => void): boolean;
  /** A button that selects the node and shows it in the tree. */
  link(node: UINode, label?: string): HTMLElement;
}
