import type { Description } from './source-map.js';

export const widgetDescriptions = (): [string, Description][] => [];
