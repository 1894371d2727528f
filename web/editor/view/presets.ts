/** The sixteen anchor presets. */
import type { UINode, Vector2 } from '../../index.js';
import { make } from '../../inspector/panel/dom.js';
import type { Panel, Tab } from '../../inspector/panel/tab.js';
import { type Frame, frameOf, perAxis, sizeOf, withPivot, writeFrame } from '../model/frame.js';
import type { Session } from '../model/session.js';
import { requireFree } from '../stage/driven.js';
import { shape } from './svg.js';

const columns = { left: [0, 0], centre: [0.5, 0.5], right: [1, 1], stretch: [0, 1] } as const;
const rows = { top: [1, 1], middle: [0.5, 0.5], bottom: [0, 0], stretch: [0, 1] } as const;

interface Preset {
  anchorMin: Vector2;
  anchorMax: Vector2;
}

function frameFor(node: UINode, preset: Preset, { shiftKey, altKey }: MouseEvent): Frame {
  const { anchorMin: min, anchorMax: max } = preset;
  const middle = perAxis((axis) => (min[axis] + max[axis]) / 2);
  const anchored = { ...frameOf(node), ...preset };
  const frame = shiftKey ? withPivot(anchored, middle) : anchored;
  if (!altKey) return frame;
  const room = sizeOf(node.parent as UINode);
  const size = perAxis((axis) => (min[axis] === max[axis] ? frame.size : room)[axis]);
  const position = perAxis((axis) => middle[axis] * room[axis]);
  return withPivot({ ...frame, size, position, pivot: middle }, frame.pivot);
}

function pictureOf({ anchorMin: min, anchorMax: max }: Preset): SVGElement {
  const [width, height] = perAxis((axis) => (min[axis] === max[axis] ? 6 : 14));
  const box = { x: 3 + min[0] * (14 - width), y: 3 + (1 - max[1]) * (14 - height), width, height };
  return shape(
    'svg',
    { viewBox: '0 0 20 20', 'aria-hidden': 'true' },
    shape('rect', { x: 1.5, y: 1.5, width: 17, height: 17, rx: 2.5, class: 'room' }),
    shape('rect', { ...box, rx: 1 }),
  );
}

export function presetsView(session: Session, panel: Panel): Tab {
  const choose = (preset: Preset, event: MouseEvent): void =>
    session.edit(() => {
      for (const node of session.selection) {
        requireFree(node, 'anchoring');
        writeFrame(session, node, frameFor(node, preset, event));
      }
    });
  const buttons = Object.entries(rows).flatMap(([row, [bottom, top]]) =>
    Object.entries(columns).map(([column, [left, right]]) => {
      const preset: Preset = { anchorMin: [left, bottom], anchorMax: [right, top] };
      const title = `Anchor ${row === column ? row : `${row} ${column}`}`;
      const onclick = (event: MouseEvent) => panel.attempt(() => choose(preset, event));
      return {
        preset,
        button: make(
          'button',
          { type: 'button', title, ariaLabel: title, onclick },
          pictureOf(preset),
        ),
      };
    }),
  );
  const key = (name: string, effect: string) => make('div', {}, make('kbd', {}, name), effect);
  const element = make(
    'div.presets',
    {},
    make(
      'div.grid',
      { role: 'group', ariaLabel: 'Anchor presets' },
      ...buttons.map((each) => each.button),
    ),
    make(
      'div.detail',
      {},
      make('b', {}, 'Anchors'),
      make('div', {}, 'The node stays where it is.'),
      key('Shift', 'also sets the pivot'),
      key('Alt', 'also moves it there'),
    ),
  );
  return {
    element,
    refresh() {
      const node = session.selection.at(-1);
      element.hidden = !node?.parent;
      for (const { preset, button } of buttons) {
        const anchorsOf = (each?: Preset) => `${each?.anchorMin} ${each?.anchorMax}`;
        button.ariaPressed = `${anchorsOf(preset) === anchorsOf(node)}`;
      }
    },
  };
}
