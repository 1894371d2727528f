/** What the library that tools/bundle-emscripten.ts writes hands over from Emscripten's own code. */
export interface Program {
  memory: WebAssembly.Memory;
  /** By their names in src/bridge and src/browser. */
  exports: Record<string, (...args: unknown[]) => unknown>;
  /** The context that is current, if there is one. */
  context(): WebGL2RenderingContext | undefined;
}
