/** Binaryen cuts the runs of zeros out of the data. Under gzip they cost less than the cuts do. */
import { number, sectionReader, sections, sized, withSections } from './wasm-format.ts';

const [active, constant, end] = [0, 0x41, 0x0b];

export function joinData(module: Buffer): Buffer {
  const reader = sectionReader(module, sections.data);
  const segments = reader.list(() => {
    const [kind, opcode, address] = [reader.byte(), reader.byte(), reader.number()];
    if (kind !== active || opcode !== constant || reader.byte() !== end) {
      throw new Error('A data segment of the module has no fixed address.');
    }
    return { address, bytes: reader.sized() };
  });
  const memory = Buffer.alloc(Math.max(...segments.map((one) => one.address + one.bytes.length)));
  for (const { address, bytes } of segments) bytes.copy(memory, address);
  return withSections(module, {
    [sections.dataCount]: [number(1)],
    [sections.data]: [number(1), [active, constant, 0, end], sized(memory)],
  });
}
