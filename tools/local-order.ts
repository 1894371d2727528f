/** Numbers each function's locals so that its bytes repeat those before it. No instruction changes. */
import { opcodes, types, withBodies } from './wasm-format.ts';
import {
  bodyOf,
  functionsOf,
  importCountOf,
  recursiveAmong,
  type WasmFunction,
} from './wasm-functions.ts';

/** If a type always starts at one index, its instructions look alike. These are common bytes anyway. */
const firstIndices = [
  [types.i32, 0],
  [types.i64, 0],
  [types.f64, 0x20],
  [types.f32, 0x28],
  [types.v128, 0x40],
] as const;
const oneByteIndices = 128;
const gzipWindow = 32_000;
const runLengths = [4, 6];
const hashBits = 22;
const rounds = 2;

interface Local {
  type: number;
  index: number;
  /** Where in the code its index stands. */
  uses: number[];
}

function hashOf(code: Buffer, start: number, length: number): number {
  let hash = length;
  for (let at = start; at < start + length; at++) {
    hash = Math.imul(hash ^ (code[at] ?? 0), 0x9e3779b1) + 7;
  }
  return hash >>> (32 - hashBits);
}

/** Where each short run of bytes was last seen. */
class History {
  private readonly places = new Int32Array(2 ** hashBits).fill(-gzipWindow);
  private size = 0;

  add(code: Buffer): void {
    for (const length of runLengths) {
      for (let at = 0; at < code.length; at++)
        this.places[hashOf(code, at, length)] = this.size + at;
    }
    this.size += code.length;
  }

  /** Counts the runs around a local's uses that gzip can refer back to. A near one is worth more. */
  repeatsAround({ uses }: Local, code: Buffer): number {
    let worth = 0;
    for (const use of uses) {
      for (const length of runLengths) {
        for (let at = use - length + 1; at <= use; at++) {
          const distance = this.size + at - (this.places[hashOf(code, at, length)] ?? 0);
          if (distance < gzipWindow) worth += 2 * gzipWindow - distance;
        }
      }
    }
    return worth;
  }
}

function localsOf({ parameterCount, locals, instructions }: WasmFunction): Local[] {
  const all = locals.map((type, at): Local => ({ type, index: parameterCount + at, uses: [] }));
  for (const { opcode, operand, at } of instructions) {
    if (opcode >= opcodes.localGet && opcode <= opcodes.localTee) {
      all[operand - parameterCount]?.uses.push(at);
    }
  }
  return all;
}

function move(local: Local, index: number, code: Buffer): void {
  local.index = index;
  for (const use of local.uses) code[use] = index;
}

/** Gives the types to declare. Gaps are filled with locals that nothing uses. */
function groupByType(locals: Local[], first: number, code: Buffer, mayLeaveGaps: boolean) {
  const declared: number[] = [];
  for (const [type, start] of firstIndices) {
    for (const local of locals.filter((one) => one.type === type)) {
      while (mayLeaveGaps && first + declared.length < start)
        declared.push(declared.at(-1) ?? type);
      move(local, first + declared.length, code);
      declared.push(type);
    }
  }
  return declared;
}

function swapWhereBetter(locals: Local[], gaps: Local[], code: Buffer, history: History): void {
  for (const [place, a] of locals.entries()) {
    for (const b of [...locals.slice(0, place), ...gaps].filter(({ type }) => type === a.type)) {
      const worth = () => history.repeatsAround(a, code) + history.repeatsAround(b, code);
      const swap = () => {
        const { index } = a;
        move(a, b.index, code);
        move(b, index, code);
      };
      const before = worth();
      swap();
      if (worth() <= before) swap();
    }
  }
}

export function renumberLocals(module: Buffer): Buffer {
  const functions = functionsOf(module);
  // Until a function is optimised, an unused local takes stack. That adds up only in a recursion.
  const recursive = recursiveAmong(functions, importCountOf(module));
  const history = new History();
  const bodies = functions.map((one) => {
    const [locals, code] = [localsOf(one), Buffer.from(one.code)];
    const spare = oneByteIndices - one.parameterCount - locals.length;
    let declared = one.locals;
    if (spare >= 0) {
      const hasRoom = firstIndices.every(([, start]) => start + locals.length <= oneByteIndices);
      declared = groupByType(locals, one.parameterCount, code, hasRoom && !recursive.has(one));
      const taken = new Set(locals.map(({ index }) => index));
      const gaps = declared
        .map((type, at): Local => ({ type, index: one.parameterCount + at, uses: [] }))
        .filter(({ index }) => !taken.has(index));
      for (let round = 0; round < rounds; round++) swapWhereBetter(locals, gaps, code, history);
    }
    history.add(code);
    return bodyOf(declared, code);
  });
  return withBodies(module, bodies);
}
