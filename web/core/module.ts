/** Compiles tenter.wasm, once for all the UIs of a page. */

import { aUrl, type Check } from './checks.js';
import { defaultWasm } from './default-wasm.js';
import { messageOf, TenterError } from './errors.js';
import { readFile, resolveUrl, showUrl } from './files.js';
import { isFullBuild, wasmName } from './wasm-file.js';

/** The address of tenter.wasm, its bytes, or the compiled module. */
export type WasmSource = string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module;

export const aWasmSource: Check = {
  test: (value) =>
    aUrl.test(value) ||
    ArrayBuffer.isView(value) ||
    value instanceof ArrayBuffer ||
    value instanceof WebAssembly.Module,
  expected: `the URL of ${wasmName}, its bytes, or a WebAssembly.Module`,
};

const byAddress = new Map<unknown, Promise<WebAssembly.Module>>();
const byObject = new WeakMap<object, Promise<WebAssembly.Module>>();

const emptyModule = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

async function explain(subject: string, cause: unknown): Promise<string> {
  try {
    await WebAssembly.compile(new Uint8Array(emptyModule));
  } catch {
    return "this page may not compile WebAssembly; add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy";
  }
  return `${subject} is not Tenter's WebAssembly module; pass the address of ${wasmName} as the wasm option (${messageOf(cause)})`;
}

async function compile(source: object): Promise<WebAssembly.Module> {
  const isUrl = source instanceof URL;
  const content = isUrl ? (await readFile(source, 'createUI: wasm')).bytes : await source;
  try {
    const module =
      content instanceof WebAssembly.Module
        ? content
        : await WebAssembly.compile(content as BufferSource);
    const names = WebAssembly.Module.exports(module).map(({ name }) => name);
    if (names.includes('createNode') && names.includes('setCamera') === isFullBuild) return module;
    throw new Error('it has other exports');
  } catch (cause) {
    const subject = isUrl ? showUrl(source) : 'the wasm option';
    throw new TenterError(`createUI: ${await explain(subject, cause)}`, { cause });
  }
}

export function loadModule(wasm: WasmSource = defaultWasm()): Promise<WebAssembly.Module> {
  const url = aUrl.test(wasm) && resolveUrl(wasm as string, 'createUI: wasm');
  const [cache, key] = url ? [byAddress, url.href as never] : [byObject, wasm as never];
  let module = cache.get(key);
  if (!module) {
    module = compile(url || key);
    cache.set(key, module);
    module.catch(() => cache.delete(key));
  }
  return module;
}
