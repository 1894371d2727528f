import { button } from './button.js';
import { column, panel, row } from './containers.js';
import { dialog } from './dialog.js';
import { dropdown } from './dropdown.js';
import { inputField } from './input-field.js';
import { label } from './label.js';
import { list } from './list.js';
import { progressBar } from './progress-bar.js';
import { sharedTypes } from './registry.js';
import { reorderableList } from './reorderable-list.js';
import { scrollView } from './scroll-view.js';
import { scrollbar } from './scrollbar.js';
import { slider } from './slider.js';
import { table } from './table.js';
import { tabs } from './tabs.js';
import { toggle } from './toggle.js';
import { tooltip } from './tooltip.js';

/**
 * Lets scene files use every widget. Using any widget registers all that are in the bundle, but a
 * bundler leaves out those that no code mentions.
 */
export function registerWidgets(): void {
  // biome-ignore format: a list
  const all = [
    button, column, dialog, dropdown, inputField, label, list, panel, progressBar, reorderableList, row,
    scrollbar, scrollView, slider, table, tabs, toggle, tooltip,
  ];
  // Something that outlives the call has to hold them, or a bundler would drop them all the same.
  Object.assign(sharedTypes(), { all });
}
