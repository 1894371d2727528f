/** Compiles tenter.wasm, once for all the UIs of a page. */
import { messageOf, TenterError } from './errors.js';
import { readFile, resolveUrl, showUrl } from './files.js';

const compiled = new Map<string, Promise<WebAssembly.Module>>();

const emptyModule = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

async function explain(url: URL, cause: unknown): Promise<string> {
  try {
    await WebAssembly.compile(new Uint8Array(emptyModule));
  } catch {
    return "this page may not compile WebAssembly; add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy";
  }
  return `${showUrl(url)} is not Tenter's WebAssembly module, or this browser lacks WebAssembly SIMD; pass the address of tenter.wasm as the wasm option (${messageOf(cause)})`;
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  const { bytes } = await readFile(url, 'createUI: wasm');
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new TenterError(`createUI: ${await explain(url, cause)}`, { cause });
  }
}

function defaultAddress(): string {
  // Bundlers recognise this form, and copy the file.
  const { href } = new URL('./tenter.wasm', import.meta.url);
  // The dev server of Vite 7 and earlier moves this module into its cache, and leaves the file.
  return href.replace('/node_modules/.vite/deps/', '/node_modules/tenter/dist/');
}

export function loadModule(address?: string | URL): Promise<WebAssembly.Module> {
  const url = resolveUrl(address ?? defaultAddress(), 'createUI: wasm');
  let module = compiled.get(url.href);
  if (!module) {
    module = compile(url);
    compiled.set(url.href, module);
    module.catch(() => compiled.delete(url.href));
  }
  return module;
}
