/** The inspector: a panel over the page, and the same data for code. */

import { TenterError, unexpected } from '../core/errors.js';
import type { UI } from '../index.js';
import { Inspector } from './inspector.js';
import { openPanel } from './panel/panel.js';
import { checkSwitches } from './switches.js';

export type { AtlasPage } from './atlas.js';
export type { DrawCall } from './draw-calls.js';
export type { Driver } from './drivers.js';
export type { Candidate, Explanation, Obstacle } from './explain.js';
export type { Inspector, Overlays } from './inspector.js';
export type { FrameSample } from './profiler.js';
export type { Property } from './properties.js';
export type { TreeEntry } from './tree.js';

export interface InspectOptions {
  /** With false there is only the API. A headless UI never has a panel. @default true */
  panel?: boolean;
}

const inspectors = new WeakMap<UI, Inspector>();

/** Opens the inspector. A UI has one, so until it is closed a second call gives the same. */
export function inspect(ui: UI, options: InspectOptions = {}): Inspector {
  if (!ui?.surface || ui.destroyed) {
    throw new TenterError(unexpected('inspect: the UI', ui, 'a live result of createUI'));
  }
  ui.world.needFullBuild('inspect');
  checkSwitches(options, 'inspect: ', ['panel']);
  let inspector = inspectors.get(ui);
  if (!inspector || inspector.closed) inspector = new Inspector(ui);
  inspectors.set(ui, inspector);
  const canvas = inspector.gl?.canvas;
  if (options.panel !== false && !inspector.element && canvas && 'style' in canvas) {
    inspector.element = openPanel(inspector, canvas);
  }
  return inspector;
}
