/** Has Binaryen write a linked module in its smallest form, under the names that the scripts use. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenFolder } from './emscripten.ts';
import { run } from './process.ts';
import type { ShortNames } from './short-names.ts';

const features = ['simd', 'bulk-memory', 'nontrapping-float-to-int'].map((it) => `--enable-${it}`);

const options = [
  ...['-Oz', '--flatten', '--rereloop', '-Oz', '-Oz', '--gufa', '-Oz'],
  ...['--flatten', '--local-cse', '-Oz', '--low-memory-unused'],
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

const functions = /^ \(func [\s\S]*?^ \)\n/gm;
const traits = [/f32\./, /f64x2\./, /f64\.(add|mul|sub)/, /global\.set/, /\(loop/];

/**
 * The most called functions get the indices that take one byte. The rest are grouped by the kinds of
 * instruction that they use, which gzip packs better.
 */
function orderFunctions(module: string): string {
  const calls = new Map<string, number>();
  for (const [, name = ''] of module.matchAll(/\(call ([^\s)]+)/g))
    calls.set(name, (calls.get(name) ?? 0) + 1);
  const all = [...module.matchAll(functions)].map(([text]) => ({
    text,
    calls: calls.get(text.split(/\s/, 3)[2] ?? '') ?? 0,
    kind: traits.reduce((bits, trait) => bits * 2 + Number(trait.test(text)), 0),
  }));
  const shortIndices = 128 - [...module.matchAll(/^ \(import /gm)].length;
  const first = [...all].sort((a, b) => b.calls - a.calls).slice(0, Math.max(shortIndices, 0));
  const rest = all.filter((each) => !first.includes(each)).sort((a, b) => a.kind - b.kind);
  const ordered = [...first, ...rest];
  return module.replace(functions, () => ordered.shift()?.text ?? '');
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
  writeFileSync(text, orderFunctions(readFileSync(text, 'utf8')));
  runBinaryen('wasm-opt', text, destination, ...writing, ...naming);
}
