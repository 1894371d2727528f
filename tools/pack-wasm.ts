/** Writes the linked module in the form that compresses best. */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clearAlignmentHints } from './alignment-hints.ts';
import { joinData } from './data-segments.ts';
import { emscriptenFolder } from './emscripten.ts';
import { orderBySimilarity } from './function-order.ts';
import { renumberLocals } from './local-order.ts';
import { run } from './process.ts';
import { bodiesOf, number, sections, sized } from './wasm-format.ts';
import { importCountOf } from './wasm-functions.ts';

const functionNames = 1;

const features = [
  'simd',
  'bulk-memory',
  'nontrapping-float-to-int',
  'reference-types',
  'multivalue',
];

const text = (value: string): Buffer => sized(Buffer.from(value));

/** Binaryen can sort functions only by name, so each is named after its place. */
function nameSection(order: number[], importCount: number): Buffer {
  const names = order.flatMap((_, index) => [
    ...number(importCount + index),
    ...text(`${order.indexOf(index)}`.padStart(6, '0')),
  ]);
  const content = [functionNames, ...sized(number(order.length), names)];
  return Buffer.from([sections.custom, ...sized(text('name'), content)]);
}

export function packWasm(linked: string, destination: string): void {
  const bytes = readFileSync(linked);
  const module = new WebAssembly.Module(bytes);
  // A build for a profiler keeps its own names.
  if (WebAssembly.Module.customSections(module, 'name').length) {
    copyFileSync(linked, destination);
    return;
  }
  const names = nameSection(orderBySimilarity(bodiesOf(bytes)), importCountOf(bytes));
  writeFileSync(destination, Buffer.concat([bytes, names]));
  run(join(emscriptenFolder('BINARYEN_ROOT'), 'bin', 'wasm-opt'), [
    ...features.map((feature) => `--enable-${feature}`),
    ...['--reorder-functions-by-name', '-O3', '--low-memory-unused'],
    // As at link time. Otherwise the functions that TN_NOINLINE keeps apart would be merged here.
    '--one-caller-inline-max-function-size=150',
    ...[destination, '-o', destination],
  ]);
  writeFileSync(
    destination,
    joinData(renumberLocals(clearAlignmentHints(readFileSync(destination)))),
  );
}
