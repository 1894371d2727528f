/** A React renderer for Tenter's nodes and widgets. */
export { Canvas, type CanvasProps } from './canvas.js';
export { useAssets, useFrame, useRoot, useUI } from './hooks.js';
export { List, type ListProps } from './list.js';
export { Node, type NodeProps, type PropsOf } from './node.js';
export { createPortal, createRoot, flushSync, type Root, type RootOptions } from './root.js';
export {
  ThemeProvider,
  type ThemeProviderProps,
  useTheme,
  widgetComponent,
} from './widget-component.js';
export * from './widgets.js';
