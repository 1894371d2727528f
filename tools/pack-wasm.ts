/** Has Binaryen write a linked module in its smallest form, under the names that the scripts use. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenFolder } from './emscripten.ts';
import { orderFunctions } from './order-functions.ts';
import { run } from './process.ts';
import type { ShortNames } from './short-names.ts';

const features = ['simd', 'bulk-memory', 'nontrapping-float-to-int'].map((it) => `--enable-${it}`);

const options = [
  ...['-Oz', '--flatten', '--rereloop', '-Oz', '-Oz', '--gufa', '-Oz'],
  ...['--flatten', '--local-cse', '-Oz', '--low-memory-unused'],
  ...['--coalesce-locals-learning', '--reorder-locals'],
  // It inlines what the compiler was told to leave. Larger functions would bring their stack along.
  ...['--always-inline-max-function-size=4', '--one-caller-inline-max-function-size=150'],
  // Engines ignore alignment hints, and gzip deals with runs of zeros better than cutting them out does.
  ...['--dealign', '--skip-pass=memory-packing'],
];

/** These change nothing but how the instructions are written out. */
const writing = [
  '--optimize-level=2',
  '--shrink-level=2',
  '--generate-stack-ir',
  '--optimize-stack-ir',
];

/** Only Emscripten's own scripts would use these exports. */
const forGlue = /^ \(export "(__indirect_function_table|_?emscripten_stack_\w+)".*\n/gm;

function runBinaryen(tool: string, from: string, to: string, ...flags: string[]): void {
  const program = join(emscriptenFolder('BINARYEN_ROOT'), 'bin', tool);
  run(program, [...features, ...flags, from, '-o', to]);
}

export function packWasm(linked: string, destination: string, names: ShortNames): void {
  const text = `${linked}.wat`;
  runBinaryen('wasm-dis', linked, text);
  const renamed = readFileSync(text, 'utf8')
    .replace(forGlue, '')
    .replace(/(?<=^ \((?:export|import "env") ")\w+/gm, (name) =>
      Object.hasOwn(names, name) ? `${names[name]}` : name,
    );
  writeFileSync(text, renamed);
  // A module that was linked with --profiling-funcs keeps the names of its functions.
  const module = new WebAssembly.Module(readFileSync(linked));
  const hasNames = WebAssembly.Module.customSections(module, 'name').length > 0;
  const naming = hasNames ? ['-g'] : [];
  runBinaryen('wasm-opt', text, destination, ...options, ...naming);
  runBinaryen('wasm-dis', destination, text);
  writeFileSync(text, orderFunctions(readFileSync(text, 'utf8'), readFileSync(destination)));
  runBinaryen('wasm-opt', text, destination, ...writing, ...naming);
}
