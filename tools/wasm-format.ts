/** Reads and writes as much of WebAssembly's binary format as packing needs. */

export const sections = { type: 1, function: 3, code: 10 };
export const types = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };
export const opcodes = { call: 0x10, localGet: 0x20, localTee: 0x22 };

type Bytes = Uint8Array | number[];

export const number = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)];
export const sized = (...parts: Bytes[]): Buffer => {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from(number(content.length)), content]);
};

export class Reader {
  at = 0;
  readonly bytes: Buffer;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  take(size: number): Buffer {
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  byte = (): number => this.bytes.readUint8(this.at++);

  number = (): number => {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + this.number() * 128;
  };

  sized = (): Buffer => this.take(this.number());

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.number() }, read);
  }
}

/** The contents of the sections, by id, in their order. */
function sectionsOf(module: Buffer): Map<number, Buffer> {
  const reader = new Reader(module.subarray(8));
  const found = new Map<number, Buffer>();
  while (!reader.isDone) found.set(reader.byte(), reader.sized());
  return found;
}

export const sectionReader = (module: Buffer, id: number): Reader =>
  new Reader(sectionsOf(module).get(id) ?? Buffer.of(0));

export function bodiesOf(module: Buffer): Buffer[] {
  const reader = sectionReader(module, sections.code);
  return reader.list(reader.sized);
}

/** Replaces the contents of those of the given sections that the module has. */
export function withSections(module: Buffer, contents: Record<number, Bytes[]>): Buffer {
  const parts = [...sectionsOf(module)].flatMap(([id, content]) => [
    Buffer.of(id),
    sized(...(contents[id] ?? [content])),
  ]);
  return Buffer.concat([module.subarray(0, 8), ...parts]);
}

export const withBodies = (module: Buffer, bodies: Buffer[]): Buffer =>
  withSections(module, {
    [sections.code]: [number(bodies.length), ...bodies.map((body) => sized(body))],
  });

/** What follows the opcodes in each range: how many numbers, and then how many plain bytes. */
type Operands = [first: number, last: number, numbers: number, bytes: number][];

const plainOperands: Operands = [
  [0x02, 0x04, 1, 0], // block, loop, if
  [0x0c, 0x0d, 1, 0], // br, br_if
  [0x10, 0x10, 1, 0], // call
  [0x11, 0x11, 2, 0], // call_indirect
  [0x20, 0x26, 1, 0], // locals, globals, tables
  [0x28, 0x3e, 2, 0], // loads, stores
  [0x3f, 0x42, 1, 0], // the memory's size, integers
  [0x43, 0x43, 0, 4], // f32.const
  [0x44, 0x44, 0, 8], // f64.const
];
const prefixedOperands: Record<number, Operands> = {
  252: [
    [10, 10, 2, 0], // memory.copy
    [11, 11, 1, 0], // memory.fill
  ],
  253: [
    [0, 11, 2, 0], // vector loads, stores
    [12, 13, 0, 16], // v128.const, shuffle
    [21, 34, 0, 1], // lanes
    [84, 91, 2, 1], // loads and stores of a lane
    [92, 93, 2, 0], // loads that fill with zeros
  ],
};
const branchTable = 0x0e;

export interface Instruction {
  opcode: number;
  /** Its first number, such as the index of a local or a function. */
  operand: number;
  /** Where that begins. */
  at: number;
}

export function instructionsOf(code: Buffer): Instruction[] {
  const reader = new Reader(code);
  const instructions: Instruction[] = [];
  while (!reader.isDone) {
    const opcode = reader.byte();
    const prefixed = prefixedOperands[opcode];
    const key = prefixed ? reader.number() : opcode;
    const [, , numbers = 0, bytes = 0] =
      (prefixed ?? plainOperands).find(([first, last]) => first <= key && key <= last) ?? [];
    const { at } = reader;
    const length = opcode === branchTable ? reader.number() + 1 : numbers;
    const [operand = 0] = Array.from({ length }, reader.number);
    reader.take(bytes);
    instructions.push({ opcode, operand, at });
  }
  return instructions;
}
