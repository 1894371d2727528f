export type { LoadOptions } from './assets/load.js';
export { TenterError } from './core/errors.js';
export { type CanvasOptions, createUI, type HeadlessOptions } from './create-ui.js';
export type * from './generated/components.js';
export type * from './scene/description.js';
export type { DrivenProperty, LayoutSizes, UINode } from './scene/node.js';
export type * from './scene/value-types.js';
export type { DisplayOptions } from './surface.js';
export type { Stats, UI, UIEvents } from './ui.js';
