/** Takes a module's functions apart. */
import {
  bodiesOf,
  type Instruction,
  instructionsOf,
  number,
  opcodes,
  Reader,
  sectionReader,
  sections,
} from './wasm-format.ts';

export interface WasmFunction {
  parameterCount: number;
  /** The type of each local after the parameters. */
  locals: number[];
  code: Buffer;
  instructions: Instruction[];
}

export const importCountOf = (module: Buffer): number =>
  WebAssembly.Module.imports(new WebAssembly.Module(Uint8Array.from(module))).filter(
    ({ kind }) => kind === 'function',
  ).length;

export function functionsOf(module: Buffer): WasmFunction[] {
  const types = sectionReader(module, sections.type);
  const parameterCounts = types.list(() => {
    types.byte();
    const [parameters] = [types.sized(), types.sized()];
    return parameters.length;
  });
  const declarations = sectionReader(module, sections.function);
  const signatures = declarations.list(declarations.number);
  return bodiesOf(module).map((body, index) => {
    const reader = new Reader(body);
    const locals = reader.list(() => Array<number>(reader.number()).fill(reader.byte())).flat();
    const code = body.subarray(reader.at);
    const parameterCount = parameterCounts[signatures[index] ?? 0] ?? 0;
    return { parameterCount, locals, code, instructions: instructionsOf(code) };
  });
}

export function bodyOf(locals: number[], code: Buffer): Buffer {
  const starts = [...locals.keys()].filter((index) => locals[index] !== locals[index - 1]);
  const groups = starts.flatMap((start, index) => [
    ...number((starts[index + 1] ?? locals.length) - start),
    locals[start] ?? 0,
  ]);
  return Buffer.concat([Buffer.from([...number(starts.length), ...groups]), code]);
}

/** Those that call themselves, alone or through others. Calls through pointers are not followed. */
export function recursiveAmong(functions: WasmFunction[], importCount: number): Set<WasmFunction> {
  const targetsOf = ({ opcode, operand }: Instruction) =>
    (opcode === opcodes.call && functions[operand - importCount]) || [];
  const callees = new Map(
    functions.map((caller) => [caller, new Set(caller.instructions.flatMap(targetsOf))]),
  );
  const reachesItself = (start: WasmFunction): boolean => {
    const reached = new Set(callees.get(start));
    for (const caller of reached) for (const next of callees.get(caller) ?? []) reached.add(next);
    return reached.has(start);
  };
  return new Set(functions.filter(reachesItself));
}
