/** Stands in for web/core/wasm-file.ts. */
export const wasmName = 'tenter-core.wasm';
export const wasmUrl = (): URL => new URL('./tenter-core.wasm', import.meta.url);
export const isFullBuild: boolean = false;
