import type { Overlays } from '../inspector.js';
import { button, make } from './dom.js';
import { PropertyView } from './property-view.js';
import type { Panel, Tab } from './tab.js';
import { TreeView } from './tree-view.js';

const overlayLabels: Record<keyof Overlays, string> = {
  rects: 'Rects',
  anchors: 'Anchors',
  pivots: 'Pivots',
  raycastTargets: 'Raycast targets',
};

function download({ inspector }: Panel): void {
  const json = JSON.stringify(inspector.exportScene(), null, 2);
  const href = URL.createObjectURL(new Blob([`${json}\n`], { type: 'application/json' }));
  make('a', { href, download: 'scene.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function nodesTab(panel: Panel): Tab {
  const { inspector, attempt } = panel;
  const [tree, properties] = [new TreeView(panel), new PropertyView(panel)];
  const query = make('input', {
    type: 'search',
    placeholder: 'Search names, text, components',
    ariaLabel: 'Search',
    oninput: () => tree.refresh(query.value.trim()),
  });
  const switches = (Object.keys(overlayLabels) as (keyof Overlays)[]).map((key) => {
    const flip = (): void => {
      inspector.overlays = { [key]: !inspector.overlays[key] };
    };
    return [key, button(overlayLabels[key], () => attempt(flip))] as const;
  });
  const save = button('Export', () => attempt(() => download(panel)), 'Save the scene as JSON');
  return {
    element: make(
      'div',
      {},
      make('div.bar', {}, query, save),
      make('div.bar.chips', {}, ...switches.map(([, element]) => element)),
      tree.element,
      properties.element,
    ),
    refresh() {
      for (const [key, element] of switches) element.ariaPressed = `${inspector.overlays[key]}`;
      panel.overlay.marks = { selection: true };
      tree.refresh(query.value.trim());
      properties.refresh();
    },
  };
}
