/** Writes the linked module with its functions in the order that compresses best. */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenFolder } from './emscripten.ts';
import { orderBySimilarity } from './function-order.ts';
import { run } from './process.ts';

const [customSection, codeSection, functionNames] = [0, 10, 1];

const features = [
  'simd',
  'bulk-memory',
  'nontrapping-float-to-int',
  'reference-types',
  'multivalue',
];

/** The code section holds a count, and then each function after its size. */
function bodiesOf(module: Buffer): Buffer[] {
  let at = 8;
  const readNumber = (): number => {
    const byte = module.readUint8(at++);
    return byte < 128 ? byte : byte - 128 + readNumber() * 128;
  };
  const readSized = (): Buffer => {
    const size = readNumber();
    at += size;
    return module.subarray(at - size, at);
  };
  while (readNumber() !== codeSection) readSized();
  readNumber();
  return Array.from({ length: readNumber() }, readSized);
}

const number = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)];
const sized = (bytes: number[]): number[] => [...number(bytes.length), ...bytes];
const text = (value: string): number[] => sized([...Buffer.from(value)]);

/** Binaryen can sort functions only by name, so each is named after its place. */
function nameSection(order: number[], importCount: number): Buffer {
  const names = order.flatMap((_, index) => [
    ...number(importCount + index),
    ...text(`${order.indexOf(index)}`.padStart(6, '0')),
  ]);
  const content = [functionNames, ...sized([...number(order.length), ...names])];
  return Buffer.from([customSection, ...sized([...text('name'), ...content])]);
}

export function packWasm(linked: string, destination: string): void {
  const bytes = readFileSync(linked);
  const module = new WebAssembly.Module(bytes);
  // A build for a profiler keeps its own names.
  if (WebAssembly.Module.customSections(module, 'name').length) {
    copyFileSync(linked, destination);
    return;
  }
  const imports = WebAssembly.Module.imports(module).filter(({ kind }) => kind === 'function');
  const names = nameSection(orderBySimilarity(bodiesOf(bytes)), imports.length);
  writeFileSync(destination, Buffer.concat([bytes, names]));
  run(join(emscriptenFolder('BINARYEN_ROOT'), 'bin', 'wasm-opt'), [
    ...features.map((feature) => `--enable-${feature}`),
    ...['--reorder-functions-by-name', '-O3', '--low-memory-unused'],
    ...[destination, '-o', destination],
  ]);
}
