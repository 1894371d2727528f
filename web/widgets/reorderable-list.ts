import type { Listeners, NodeDescription, NodeEvent, NodePointerEvent, UINode } from '../index.js';
import { aFunction, aNumber, aString, standingIn } from './checks.js';
import { directed } from './direction.js';
import { clear, ornament, rowHeight, skinned, stateLayer, states, stroke } from './parts.js';
import { place } from './placement.js';
import { Hold, holdIn, nameOf, partOfRow } from './reordering.js';
import { type Theme, themeOf, translate } from './theme.js';
import { type Children, defineWidget, someNodes, type Widget } from './widget.js';

export interface ReorderableListOptions {
  /** One for each row. Give each a `key` for `update`. */
  children?: Children;
  /** The space between rows. @default 6 */
  gap?: number;
  /** What screen readers call a handle, before its row's text. @default "Move" */
  handleLabel?: string;
  /** Called once a row has been put down in another place, with its old index and its new one. */
  onReorder?: (from: number, to: number) => void;
}

const rowAround = (node: UINode): UINode =>
  node.name === 'Row' || !node.parent ? node : rowAround(node.parent);

const holdAt = (node: UINode) => holdIn(rowAround(node).parent);

/** While a row is held, its handle takes the arrows and Escape. */
function pickUp(handle: UINode): void {
  const hold = new Hold(rowAround(handle));
  const steps = { up: -1, down: 1, left: 0, right: 0 };
  const navigate = (mode: 'explicit' | 'automatic') =>
    handle.destroyed || handle.set({ button: { navigation: { mode } } });
  navigate('explicit');
  hold.endings.push(
    () => navigate('automatic'),
    handle.on('move', ({ direction }) => hold.moveTo(hold.index + steps[direction])),
    handle.on('cancel', () => hold.end()),
  );
  hold.moveTo(hold.index);
}

function listenersFor({ onReorder }: ReorderableListOptions): {
  drags: Listeners;
  presses: Listeners;
} {
  const drop = (hold: Hold | undefined) => {
    const [from, to] = hold?.end(true) ?? [0, 0];
    if (from !== to) onReorder?.(from, to);
  };
  const dragOf = ({ node, pointerId }: NodePointerEvent) => {
    const hold = holdAt(node);
    return hold?.pointerId === pointerId ? hold : undefined;
  };
  return {
    drags: {
      beginDrag({ node, pointerId, pressPosition, button }) {
        if (button === 0 && holdAt(node)?.pointerId === undefined)
          new Hold(rowAround(node), pointerId).startDrag(pressPosition);
      },
      drag: (event) => dragOf(event)?.dragTo(event.position),
      endDrag: (event) => (event.cancelled ? dragOf(event)?.end() : drop(dragOf(event))),
    },
    presses: {
      click({ node }) {
        const hold = holdAt(node);
        if (!hold) pickUp(node);
        else if (hold.pointerId === undefined) {
          if (hold.row !== rowAround(node)) hold.index = rowAround(node).siblingIndex;
          drop(hold);
        }
      },
      select({ node }) {
        const hold = holdAt(node);
        if (hold) hold.isUnattended = false;
      },
      deselect({ node }) {
        const hold = holdAt(node);
        if (!hold || hold.pointerId !== undefined) return;
        hold.isUnattended = true;
        queueMicrotask(() => hold.isUnattended && hold.end());
      },
    },
  };
}

function rowOf(
  theme: Theme,
  child: NodeDescription,
  { drags, presses }: ReturnType<typeof listenersFor>,
): NodeDescription {
  const size = rowHeight(theme);
  const floats = { layoutElement: { ignoreLayout: true } };
  const line = (y: number): NodeDescription => ({
    ...stroke(theme.mutedText, 0, 16, 0),
    anchoredPosition: [0, y],
  });
  const { children: parts = [], ...row } = directed(theme, {
    name: 'Row',
    key: child.key,
    keep: ['offset'],
    layoutElement: { minHeight: size },
    ...skinned(theme, 'row', { color: theme.control, cornerRadius: theme.radius }),
    verticalLayoutGroup: {
      padding: { left: 14, right: size },
      childAlignment: 'middleLeft',
      childForceExpandHeight: false,
    },
    gestures: { holdToDrag: 'touch' },
    accessibility: { role: 'listItem' },
    on: drags,
    children: [
      {
        name: 'Handle',
        keep: ['accessibility.label', 'button.navigation.mode'],
        ...place('stretchRight', { width: size }),
        ...floats,
        roundedRect: ornament(clear, theme.radius),
        button: states(theme, 'State'),
        accessibility: {},
        on: presses,
        children: [
          // A drag cancels the click of another node, but not its own.
          {
            name: 'Grip',
            ...place('stretch'),
            image: { color: clear },
            cursor: { style: 'grab' },
            on: drags,
            children: [5, 0, -5].map(line),
          },
          stateLayer(theme, theme.radius),
        ],
      },
      {
        name: 'Mark',
        keep: ['active'],
        active: false,
        ...place('stretch'),
        ...floats,
        roundedRect: ornament(clear, theme.radius, { borderWidth: 2, borderColor: theme.accent }),
      },
    ],
  });
  return { ...row, children: [child, ...parts] };
}

/** A list that was saved while a row was held or gliding. */
function putDown(row: UINode): void {
  row.set({ offset: [0, 0], canvas: null });
  partOfRow(row, 'Mark')?.set({ active: false });
  partOfRow(row, 'Handle')?.set({ button: { navigation: { mode: 'automatic' } } });
}

const seen = /* @__PURE__ */ new WeakSet<UINode>();

function prepareRows({ node }: NodeEvent): void {
  const { handleLabel = 'Move' } = node.widget.options as ReorderableListOptions;
  const verb = translate(themeOf(node), handleLabel);
  const rows = node.find('Rows');
  for (const row of rows?.children ?? [])
    partOfRow(row, 'Handle')?.set({ accessibility: { label: `${verb} ${nameOf(row)}`.trim() } });
  if (!seen.has(node)) rows?.children.forEach(putDown);
  seen.add(node);
  const hold = holdIn(rows);
  if (hold?.row.destroyed) hold.end();
}

/** Rows that the user can put in another order, by a drag, by keys or by pressing their handles. */
export const reorderableList: Widget<ReorderableListOptions> =
  /* @__PURE__ */ defineWidget<ReorderableListOptions>(
    'reorderableList',
    () => ({
      children: standingIn(someNodes, (children: Children) =>
        children.filter(Boolean).map(() => ({})),
      ),
      gap: aNumber,
      handleLabel: aString,
      onReorder: aFunction,
    }),
    (options, theme, say) => {
      const { children = [], gap = 6, handleLabel = 'Move' } = options;
      const listeners = listenersFor(options);
      say(handleLabel); // so that the word is saved with the widget
      return {
        size: { width: 280 },
        verticalLayoutGroup: { childForceExpandHeight: false },
        on: { ready: prepareRows },
        children: [
          {
            name: 'Rows',
            verticalLayoutGroup: { spacing: gap, childForceExpandHeight: false },
            accessibility: { role: 'list' },
            children: children.flatMap((child) => (child ? [rowOf(theme, child, listeners)] : [])),
          },
          {
            name: 'Status',
            keep: ['text.text'],
            ...place('stretch'),
            layoutElement: { ignoreLayout: true },
            text: { color: clear, raycastTarget: false },
            accessibility: { live: 'assertive' },
          },
        ],
      };
    },
  );
