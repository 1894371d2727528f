import { TenterError } from './errors.js';
import { wasmName, wasmUrl } from './wasm-file.js';

/** The single-file build replaces this module with web/standalone/default-wasm.ts. */
export function defaultWasm(): string | Promise<ArrayBuffer> {
  try {
    // The dev server of Vite 7 and earlier moves this module into its cache, and leaves the file.
    return wasmUrl().href.replace('/node_modules/.vite/deps/', '/node_modules/tenter/dist/');
  } catch (cause) {
    throw new TenterError(
      `createUI: this bundle has no import.meta.url to find ${wasmName} by; serve that file, and pass its address as the wasm option`,
      { cause },
    );
  }
}
