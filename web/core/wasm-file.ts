/** Which WebAssembly module this build runs. tenter/core has web/small/wasm-file.ts in its place. */
export const wasmName = 'tenter.wasm';

/** Bundlers recognise this form, and copy the file. */
export const wasmUrl = (): URL => new URL('./tenter.wasm', import.meta.url);

/** Whether its module has the functions that only `tenter` calls. */
export const isFullBuild: boolean = true;
