/** The frame debugger. */
import type { DrawCall } from '../draw-calls.js';
import { brief, button, count, facts, iconButton, make, refiller, rounded } from './dom.js';
import type { Panel, Tab } from './tab.js';

const [mostRows, mostNodes, mostClips] = [200, 60, 6];

function titleOf({ reason, stencil, texture, material }: DrawCall): string {
  const masking = {
    off: 'After a mask',
    test: 'Inside a mask',
    push: 'Push a mask',
    pop: 'Pop a mask',
  };
  return {
    first: 'First call',
    stencil: masking[stencil],
    texture: `Texture ${texture}`,
    material: material ? `Material ${material}` : 'No material',
    overlay: 'Overlays',
    reference: 'Reference mode',
    blend: 'Another blend mode',
    backdrop: 'A blurred backdrop',
  }[reason];
}

const andMore = (total: number, shown: number) =>
  total > shown && make('div.detail', {}, `and ${total - shown} more`);

function detailsOf(panel: Panel, call: DrawCall): HTMLElement[] {
  const textures = [
    ...call.atlasPages.map((page) => `atlas page ${page}`),
    call.texture ?? [],
  ].flat();
  const clips = call.clips.slice(0, mostClips).map((clip) => {
    const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map(rounded);
    return make('div', {}, `${width} × ${height} at ${x}, ${y}`);
  });
  const apart: [string, string] = ['Not in atlas', brief(`${call.texture}: ${call.textureReason}`)];
  return [
    make('p.verdict', {}, brief(call.explanation)),
    facts([
      [
        'Vertices',
        `${call.vertices.toLocaleString('en-US')} in ${count(call.nodes.length, 'graphic')}`,
      ],
      ['Textures', brief(textures.join(', ')) || 'none'],
      ...(call.texture ? [apart] : []),
      ['Material', call.material ?? 'default'],
      ['Stencil', call.stencil === 'off' ? 'off' : `${call.stencil} at depth ${call.stencilDepth}`],
      [
        'Clips',
        clips.length ? make('div', {}, ...clips, andMore(call.clips.length, mostClips)) : 'none',
      ],
    ]),
    make(
      'div.links',
      {},
      ...call.nodes.slice(0, mostNodes).map((node) => panel.link(node)),
      andMore(call.nodes.length, mostNodes),
    ),
  ];
}

/** scrollIntoView would move the page as well. */
function reveal(list: Element, row: Element | null): void {
  if (!row) return;
  const [view, { top, bottom }] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  list.scrollTop += Math.min(top - view.top - 1, 0) + Math.max(bottom - view.bottom + 1, 0);
}

export function drawsTab(panel: Panel): Tab {
  const { inspector, overlay } = panel;
  let final = 0;
  let revealed: number | null = null;
  const stopAt = (index: number | null): void =>
    void panel.attempt(() => {
      inspector.lastDrawCall = index && Math.max(Math.min(index, final), 0);
    });
  const step = (by: number) => () => stopAt((inspector.lastDrawCall ?? (by > 0 ? -1 : final)) + by);
  const slider = make('input', {
    type: 'range',
    ariaLabel: 'Last draw call',
    oninput: () => stopAt(slider.valueAsNumber),
  });
  const all = button('All', () => stopAt(null), 'Draw the whole frame');
  const flip = (): void => {
    inspector.overlays = { repaints: !inspector.overlays.repaints };
  };
  const repaints = button(
    'Repaints',
    () => panel.attempt(flip),
    'Flash what each frame paints again',
  );
  const [summary, list, details] = [
    make('p.note'),
    make('div.calls.scrolls', { tabIndex: 0 }),
    make('div.scrolls', { tabIndex: 0 }),
  ];
  const [refillList, refillDetails] = [refiller(list), refiller(details)];
  const rowFor = (call: DrawCall) =>
    make(
      'button.call',
      {
        type: 'button',
        ariaPressed: `${call.index === inspector.lastDrawCall}`,
        onclick: () => stopAt(call.index),
      },
      make('b', {}, `${call.index}`),
      make('span.name', {}, brief(titleOf(call))),
      make('span.detail', {}, count(call.vertices, 'vertex', 'vertices')),
    );
  const controls = [
    iconButton('‹', 'Previous call', step(-1)),
    slider,
    iconButton('›', 'Next call', step(1)),
    all,
    repaints,
  ];
  return {
    element: make('div', {}, make('div.bar', {}, ...controls), summary, list, details),
    refresh() {
      const calls = inspector.drawCalls();
      const { lastDrawCall } = inspector;
      final = Math.max(calls.length - 1, 0);
      const index = Math.min(lastDrawCall ?? final, final);
      const call = calls[index];
      Object.assign(slider, { max: final, value: index });
      repaints.ariaPressed = `${inspector.overlays.repaints}`;
      all.ariaPressed = `${lastDrawCall === null}`;
      const vertices = calls.reduce((sum, each) => sum + each.vertices, 0);
      summary.textContent = `${count(calls.length, 'draw call')}, ${count(vertices, 'vertex', 'vertices')}. Choose one to stop at.`;
      const first = index - (index % mostRows);
      const rows = calls.slice(first, first + mostRows);
      refillList([lastDrawCall, first, rows.map((each) => [titleOf(each), each.vertices])], () =>
        rows.map(rowFor),
      );
      if (lastDrawCall !== revealed) reveal(list, list.querySelector('[aria-pressed=true]'));
      revealed = lastDrawCall;
      const nodes = call?.nodes.map(({ pointer }) => pointer);
      refillDetails({ ...call, nodes }, () => (call ? detailsOf(panel, call) : []));
      overlay.marks = lastDrawCall === null ? {} : { nodes: call?.nodes, boxes: call?.clips };
    },
    leave() {
      inspector.lastDrawCall = null;
    },
  };
}
