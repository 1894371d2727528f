/** Ready-made looks for the core's controls. Each widget gives a description for `node.add`. */
export { type ButtonOptions, button } from './button.js';
export { addTo, column, panel, row, type StackOptions } from './containers.js';
export { type DialogOptions, dialog } from './dialog.js';
export { type DropdownOptions, dropdown } from './dropdown.js';
export { type InputFieldOptions, inputField } from './input-field.js';
export { type LabelOptions, label } from './label.js';
export { itemsOf, type ListOptions, list } from './list.js';
export { type BoxOptions, type Insets, type Placement, place } from './placement.js';
export { type ProgressBarOptions, progressBar } from './progress-bar.js';
export { contentOf, type ScrollViewOptions, scrollView } from './scroll-view.js';
export { type ScrollbarOptions, scrollbar } from './scrollbar.js';
export { type SliderOptions, slider } from './slider.js';
export { type Page, showTab, type TabsOptions, tabs } from './tabs.js';
export { darkTheme, lightTheme, setTheme, type Theme } from './theme.js';
export { type ToggleOptions, toggle } from './toggle.js';
export { type TooltipOptions, tooltip } from './tooltip.js';
export type { SharedOptions, WidgetOptions } from './widget.js';
