/** Has Binaryen write a linked module in its smallest form, under the names that the scripts use. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenFolder } from './emscripten.ts';
import { orderBySimilarity } from './function-order.ts';
import { renumberLocals } from './local-order.ts';
import { run } from './process.ts';
import type { ShortNames } from './short-names.ts';
import { bodiesOf, number, sized } from './wasm-format.ts';
import { importCountOf } from './wasm-functions.ts';

const features = ['simd', 'bulk-memory', 'nontrapping-float-to-int'].map((it) => `--enable-${it}`);

const options = [
  ...['-Oz', '--flatten', '--rereloop', '-Oz', '-Oz', '--low-memory-unused'],
  // It inlines what the compiler was told to leave. Larger functions would bring their stack along.
  ...['--always-inline-max-function-size=4', '--one-caller-inline-max-function-size=150'],
  // Engines ignore alignment hints, and gzip deals with runs of zeros better than cutting them out does.
  ...['--dealign', '--skip-pass=memory-packing'],
];

const string = (value: string): Buffer => sized(Buffer.from(value));

/** Binaryen can sort functions only by name, so each is named after its place. */
function nameSection(order: number[], importCount: number): Buffer {
  const names = order.flatMap((_, index) => [
    ...number(importCount + index),
    ...string(`${order.indexOf(index)}`.padStart(6, '0')),
  ]);
  const content = [1, ...sized(number(order.length), names)];
  return Buffer.from([0, ...sized(string('name'), content)]);
}

function runBinaryen(tool: string, from: string, to: string, ...flags: string[]): void {
  const program = join(emscriptenFolder('BINARYEN_ROOT'), 'bin', tool);
  run(program, [...features, ...flags, from, '-o', to]);
}

/** Puts like bytes near each other, for gzip. No instruction changes. */
function arrange(file: string): void {
  const bytes = readFileSync(file);
  const order = nameSection(orderBySimilarity(bodiesOf(bytes)), importCountOf(bytes));
  writeFileSync(file, Buffer.concat([bytes, order]));
  const rewriting = ['--optimize-level=2', '--generate-stack-ir', '--optimize-stack-ir'];
  runBinaryen('wasm-opt', file, file, '--reorder-functions-by-name', ...rewriting);
  writeFileSync(file, renumberLocals(readFileSync(file)));
}

export function packWasm(linked: string, destination: string, names: ShortNames): void {
  const text = `${linked}.wat`;
  runBinaryen('wasm-dis', linked, text);
  const renamed = readFileSync(text, 'utf8').replace(
    /(?<=^ \((?:export|import "env") ")\w+/gm,
    (name) => (Object.hasOwn(names, name) ? `${names[name]}` : name),
  );
  writeFileSync(text, renamed);
  // A module that was linked with --profiling-funcs keeps the names of its functions.
  const module = new WebAssembly.Module(readFileSync(linked));
  const hasNames = WebAssembly.Module.customSections(module, 'name').length > 0;
  runBinaryen('wasm-opt', text, destination, ...options, ...(hasNames ? ['-g'] : []));
  if (!hasNames) arrange(destination);
}
