import type { NodeDescription, UINode } from '../index.js';
import { button } from './button.js';
import { aFunction, aString } from './checks.js';
import { column, panel, row } from './containers.js';
import { label } from './label.js';
import { merge } from './merge.js';
import { stroke } from './parts.js';
import { place } from './placement.js';
import type { Theme } from './theme.js';
import { someNodes, type WidgetOptions, widget } from './widget.js';

export interface DialogOptions {
  /** The heading. */
  title?: string;
  /** A message under the heading. */
  text?: string;
  /** Laid out in a column under the message. */
  children?: readonly NodeDescription[];
  /** Buttons for the bottom right. Each closes the dialog after its own `onClick`. */
  actions?: readonly NodeDescription[];
  /** What screen readers call the cross. @default "Close" */
  closeLabel?: string;
  /** Called once Escape, the cross or an action has closed it. */
  onClose?: () => void;
}

const rules = {
  title: aString,
  text: aString,
  children: someNodes,
  actions: someNodes,
  closeLabel: aString,
  onClose: aFunction,
};

const crossSize = 40;

function dialogAround(node: UINode | null): UINode | null {
  return !node || node.focusScope ? node : dialogAround(node.parent);
}

const cross = (theme: Theme, name = 'Close'): NodeDescription =>
  button({
    name: 'Cross',
    accessibility: { label: name },
    theme,
    variant: 'quiet',
    place: 'topRight',
    margin: 12,
    width: crossSize,
    height: crossSize,
    layoutElement: { ignoreLayout: true },
    children: [45, -45].map((angle) => ({
      ...stroke(theme.mutedText, 0, 17, angle),
      layoutElement: { ignoreLayout: true },
    })),
  });

function card(
  theme: Theme,
  options: WidgetOptions<DialogOptions>,
  closes: NodeDescription,
): NodeDescription {
  const { title = '', text, children = [], actions = [], width = 400, height } = options;
  const heading = label({ name: 'Title', theme, text: title, variant: 'title' });
  const buttons = actions.map((action) => merge(action, closes));
  return panel({
    name: 'Card',
    theme,
    width,
    height,
    gap: 14,
    children: [
      row({ name: 'Heading', theme, padding: { right: crossSize }, children: [heading] }),
      ...(text ? [label({ name: 'Message', theme, text, variant: 'muted' })] : []),
      ...(children.length ? [column({ name: 'Body', theme, grow: 1, children })] : []),
      ...(buttons.length
        ? [row({ name: 'Actions', theme, justify: 'end', padding: { top: 6 }, children: buttons })]
        : []),
      // Last, so that the focus starts on the dialog's own first control.
      merge(cross(theme, options.closeLabel), closes),
    ],
  });
}

/**
 * A modal dialog, which covers its parent: add it to a root to open it. Closing destroys it, and so
 * `node.destroy()` closes it by code. `width`, `height`, `place` and `margin` are its card's.
 */
export function dialog(options: WidgetOptions<DialogOptions> = {}): NodeDescription {
  return widget<DialogOptions>('dialog', options, rules, (theme) => {
    const close = ({ node }: { node: UINode }) => {
      dialogAround(node)?.destroy();
      options.onClose?.();
    };
    const { margin = 16 } = options;
    const { pivot: [x, y] = [0.5, 0.5] } = place(options.place ?? 'center');
    // The whole card scrolls when it is higher than the safe area.
    const content = column({
      name: 'Content',
      theme,
      place: 'stretchTop',
      anchorMin: [0, y],
      anchorMax: [1, y],
      pivot: [0.5, y],
      padding: margin,
      align: x === 0 ? 'start' : x === 1 ? 'end' : 'center',
      children: [card(theme, options, { on: { click: close } })],
    });
    return {
      ...place('stretch'),
      size: { width: 0, height: 0 },
      layoutElement: { ignoreLayout: true },
      canvas: { overrideSorting: true, sortingLayerID: 2 ** 30 },
      canvasGroup: { ignoreParentGroups: true },
      image: { color: theme.backdrop },
      focusScope: {},
      accessibility: { label: options.title },
      // It takes the presses on the backdrop and the card, so that none bubbles out of the dialog.
      selectable: { transition: 'none', navigation: { mode: 'none' } },
      cursor: { style: 'default' },
      scrollRect: {
        content: 'SafeArea/Content',
        viewport: 'SafeArea',
        horizontal: false,
        movementType: 'clamped',
        verticalNormalizedPosition: 1,
      },
      on: { cancel: close },
      children: [{ name: 'SafeArea', safeArea: {}, children: [content] }],
    };
  });
}
