import type { Overlays } from '../inspector.js';
import { button, download, make } from './dom.js';
import { PropertyView } from './property-view.js';
import type { Panel, Tab } from './tab.js';
import { TreeView } from './tree-view.js';

const overlayLabels: Record<keyof Overlays, string> = {
  rects: 'Rects',
  anchors: 'Anchors',
  pivots: 'Pivots',
  raycastTargets: 'Raycast targets',
  repaints: 'Repaints',
};

/** A scene file has one root, so each canvas gets a file. */
function exportAll({ inspector }: Panel): void {
  const scenes = inspector.exportScenes();
  for (const [index, scene] of scenes.entries()) {
    const name = scenes.length > 1 ? `${index + 1} ${scene.root.name ?? ''}`.trim() : 'scene';
    download(`${name}.json`, `${JSON.stringify(scene, null, 2)}\n`);
  }
}

export function nodesTab(panel: Panel): Tab {
  const { inspector, attempt } = panel;
  const tree = new TreeView(panel, (node) => {
    inspector.selected = node;
  });
  const properties = new PropertyView(
    panel,
    'Select a node in the tree, or press Pick and click it.',
  );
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
  const save = button('Export', () => attempt(() => exportAll(panel)), 'Save each canvas as JSON');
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
