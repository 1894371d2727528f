/** Gives a module's imports and exports the short names that the core's script uses for them. */
import { readFileSync, writeFileSync } from 'node:fs';

const [importSection, exportSection] = [2, 7];

const number = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)];
const sized = (bytes: Uint8Array) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);

function reader(bytes: Buffer) {
  let at = 0;
  const readNumber = (): number => {
    const byte = bytes.readUint8(at++);
    return byte < 128 ? byte : byte - 128 + readNumber() * 128;
  };
  const readSized = (): Buffer => {
    const size = readNumber();
    at += size;
    return bytes.subarray(at - size, at);
  };
  return { readNumber, readSized, hasMore: () => at < bytes.length };
}

/** Each entry is its namespace if it is an import, then its name, its kind and an index. */
function renameEntries(content: Buffer, areImports: boolean, names: Map<string, string>): Buffer {
  const { readNumber, readSized } = reader(content);
  const entries = Array.from({ length: readNumber() }, () => {
    const namespace = areImports ? [sized(readSized())] : [];
    const name = `${readSized()}`;
    const rest = Buffer.from([readNumber(), ...number(readNumber())]);
    return Buffer.concat([...namespace, sized(Buffer.from(names.get(name) ?? name)), rest]);
  });
  return Buffer.concat([Buffer.from(number(entries.length)), ...entries]);
}

export function renameInWasm(path: string, names: Map<string, string>): void {
  const module = readFileSync(path);
  const { readNumber, readSized, hasMore } = reader(module.subarray(8));
  const pieces: Uint8Array[] = [module.subarray(0, 8)];
  while (hasMore()) {
    const id = readNumber();
    const content = readSized();
    const hasNames = id === importSection || id === exportSection;
    pieces.push(Buffer.from([id]));
    pieces.push(sized(hasNames ? renameEntries(content, id === importSection, names) : content));
  }
  const renamed = Buffer.concat(pieces);
  if (!WebAssembly.validate(renamed)) throw new Error(`renaming has damaged ${path}`);
  writeFileSync(path, renamed);
}
