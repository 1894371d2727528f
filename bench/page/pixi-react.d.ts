/** The parts of @pixi/react that the benchmark uses. The package does not export its reconciler, so bench/react-plugin.ts does. */
declare module 'pixi-react' {
  export function extend(classes: object): void;
  export const reconciler: ReturnType<typeof import('react-reconciler')>;
}
