/** The bar above the stage, and the zoom controls in the stage's corner. */
import { button, download, make } from '../../inspector/panel/dom.js';
import type { Tab } from '../../inspector/panel/tab.js';
import { devices } from '../stage/devices.js';
import { command } from './actions.js';
import { icon, tool } from './svg.js';
import type { Workbench } from './workbench.js';

function savingState({ saver, session }: Workbench): [kind: string, words: string] {
  if (!saver || saver.isSaved) return ['saved', 'Saved'];
  const isHeldUp = saver.failure || session.problem || saver.conflict !== undefined;
  return isHeldUp ? ['unsaved', 'Not saved'] : ['saving', 'Saving…'];
}

export function toolbar(bench: Workbench): Tab {
  const { session, stage, json } = bench;
  const act = (work: () => unknown) => () => void bench.attempt(work);
  const [name, state] = [make('b.name'), make('span.state', { role: 'status' })];
  const undo = tool(
    'undo',
    'Undo',
    act(() => session.undo()),
    `(${command}Z)`,
  );
  const redo = tool(
    'redo',
    'Redo',
    act(() => session.redo()),
    `(${command}Shift+Z)`,
  );
  const snap = tool(
    'magnet',
    'Snapping',
    act(() => Object.assign(stage, { snaps: !stage.snaps })),
  );
  const code = tool(
    'code',
    'JSON',
    act(() => json.element.toggleAttribute('hidden')),
  );
  const save = tool('download', 'Download', () => download(name.textContent, session.history.text));
  const play = make('button.play', {
    type: 'button',
    onclick: act(() => session.play(!session.isPlaying)),
  });
  const options = devices.map(({ name, size, ratio }) =>
    make('option', { value: name }, `${name} · ${size.map((side) => side * ratio).join('×')}`),
  );
  const device = make('select.device', { ariaLabel: 'Device' }, ...options);
  device.onchange = () => stage.viewport.setDevice(devices[device.selectedIndex] ?? devices[0]);
  return {
    element: make(
      'div.toolbar',
      {},
      make('div.file', {}, make('slot', {}, name), state),
      make('div.tools', {}, undo, redo, snap, device),
      make('div.tools.end', {}, code, save, play),
    ),
    refresh() {
      const { history, isPlaying } = session;
      const [kind, words] = savingState(bench);
      name.textContent = bench.saver?.store.name ?? '';
      if (state.textContent !== words) state.textContent = words;
      state.dataset.state = kind;
      undo.disabled = !history.done.length && !session.isInBurst;
      redo.disabled = !history.undone.length;
      device.value = stage.viewport.device.name;
      snap.ariaPressed = `${stage.snaps}`;
      code.ariaPressed = `${!json.element.hidden}`;
      if (play.ariaPressed === `${isPlaying}`) return;
      play.ariaPressed = `${isPlaying}`;
      play.replaceChildren(icon(isPlaying ? 'stop' : 'play'), isPlaying ? 'Stop' : 'Play');
    },
  };
}

export function zoomBar({ stage: { viewport } }: Workbench): Tab {
  const level = button('', () => viewport.zoomBy(1 / viewport.zoom), 'Zoom to 100%');
  return {
    element: make(
      'div.zoom',
      {},
      tool('minus', 'Zoom out', () => viewport.zoomBy(1 / 1.25), '(−)'),
      level,
      tool('plus', 'Zoom in', () => viewport.zoomBy(1.25), '(+)'),
      tool('fit', 'Fit', () => viewport.fit(), '(0)'),
    ),
    refresh() {
      level.textContent = `${Math.round(viewport.zoom * 100)}%`;
    },
  };
}
