/** The part that draws in a host's context. */
export { SharedSurface } from './shared-surface.js';
