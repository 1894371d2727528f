import { TenterError } from './errors.js';

/** The single-file build replaces this module with web/standalone/default-wasm.ts. */
export function defaultWasm(): string | Promise<ArrayBuffer> {
  try {
    // Bundlers recognise this form, and copy the file.
    const { href } = new URL('./tenter.wasm', import.meta.url);
    // The dev server of Vite 7 and earlier moves this module into its cache, and leaves the file.
    return href.replace('/node_modules/.vite/deps/', '/node_modules/tenter/dist/');
  } catch (cause) {
    throw new TenterError(
      'createUI: this bundle has no import.meta.url to find tenter.wasm by; serve that file, and pass its address as the wasm option',
      { cause },
    );
  }
}
