/** The tabs beside the stage. All but Assets are the inspector's. */
import { clicksTab } from '../../inspector/panel/clicks-tab.js';
import { button, make } from '../../inspector/panel/dom.js';
import { drawsTab } from '../../inspector/panel/draws-tab.js';
import { PropertyView } from '../../inspector/panel/property-view.js';
import type { Tab } from '../../inspector/panel/tab.js';
import { clipsView } from './clips.js';
import { filesTab } from './files-tab.js';
import { presetsView } from './presets.js';
import { widgetOptions } from './widget-options.js';
import type { Workbench } from './workbench.js';

function propertiesTab(bench: Workbench): Tab {
  const { session } = bench;
  const presets = presetsView(session, bench);
  const properties = new PropertyView(
    bench,
    'Select a node on the stage or in the tree, or press + to add one.',
  );
  const options = widgetOptions(bench);
  const clips = clipsView(bench);
  const note = make('p.origin');
  return {
    element: make(
      'div',
      {},
      note,
      make(
        'div.sheet.scrolls',
        {},
        clips.element,
        presets.element,
        options.element,
        properties.element,
      ),
    ),
    refresh() {
      const { selection, shown } = session;
      const [node] = selection;
      const template = node && shown?.map.templateOf(node);
      const copyOf = template && `Template ${template}. Edits change this copy only.`;
      note.textContent =
        selection.length > 1
          ? `Edits go to all ${selection.length} selected nodes.`
          : (copyOf ?? '');
      presets.refresh();
      clips.refresh();
      options.refresh();
      properties.refresh();
    },
  };
}

export class SidePane {
  private readonly body = make('div.body', { role: 'tabpanel' });
  private readonly tabs: { name: string; tab: Tab; header: HTMLElement }[];
  readonly element: HTMLElement;
  private current: Tab | undefined;

  constructor(private readonly bench: Workbench) {
    const tabs = {
      Properties: propertiesTab(bench),
      Assets: filesTab(bench.session, bench, bench.dropping),
      Draws: drawsTab(bench),
      Clicks: clicksTab(bench),
    };
    this.tabs = Object.entries(tabs).map(([name, tab]) => ({
      name,
      tab,
      header: Object.assign(
        button(name, () => this.show(name)),
        { role: 'tab' },
      ),
    }));
    const headers = make('div.tabs', { role: 'tablist' }, ...this.tabs.map(({ header }) => header));
    this.element = make('div.pane.side', {}, headers, this.body);
  }

  show(wanted: string): void {
    const { overlay } = this.bench;
    for (const { name, tab, header } of this.tabs) {
      header.ariaSelected = `${name === wanted}`;
      if (name !== wanted || tab === this.current) continue;
      this.current?.leave?.();
      this.current = tab;
      overlay.marks = {};
      overlay.picker = null;
      this.body.replaceChildren(tab.element);
    }
    this.bench.refresh();
  }

  refresh(): void {
    this.current?.refresh();
  }
}
