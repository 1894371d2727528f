/** Orders a module's functions so that it packs small: gzip finds repeats only within 32 kB. */

const functions = /^ \(func [\s\S]*?^ \)\n/gm;
const codeSection = 10;
/** In bytes: the runs that are compared, and how far back a match counts half as much. */
const [runLength, halfLife] = [4, 12_000];

interface Code {
  text: string;
  calls: number;
  size: number;
  runs: Set<string>;
  /** How much it has in common with the latest functions to be placed. */
  likeness: number;
}

/** The bytes of each function, as Latin-1. */
function bodiesOf(binary: Buffer): string[] {
  let at = 8;
  const readLength = (): number => {
    const byte = binary.readUint8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * readLength();
  };
  const take = (length: number) => {
    at += length;
    return binary.toString('latin1', at - length, at);
  };
  while (binary.readUint8(at++) !== codeSection) take(readLength());
  readLength();
  return Array.from({ length: readLength() }, () => take(readLength()));
}

/** Each is followed by the one most like those before it. A rare run counts most. */
function byLikeness(all: Code[]): Code[] {
  const holders = new Map<string, Code[]>();
  for (const code of all)
    for (const run of code.runs) holders.set(run, [...(holders.get(run) ?? []), code]);
  const [ordered, left] = [[] as Code[], new Set(all)];
  while (left.size) {
    const next = [...left].reduce((best, each) => (each.likeness > best.likeness ? each : best));
    left.delete(next);
    ordered.push(next);
    const fade = 0.5 ** (next.size / halfLife);
    for (const code of left) code.likeness *= fade;
    for (const run of next.runs) {
      const others = holders.get(run) ?? [];
      for (const other of others) other.likeness += 1 / others.length / other.size;
    }
  }
  return ordered;
}

/** `module` is the text form of `binary`. The most called get the indices that take one byte. */
export function orderFunctions(module: string, binary: Buffer): string {
  const calls = new Map<string, number>();
  for (const [, name = ''] of module.matchAll(/\(call ([^\s)]+)/g))
    calls.set(name, (calls.get(name) ?? 0) + 1);
  const bodies = bodiesOf(binary);
  const all = [...module.matchAll(functions)].map(([text], index): Code => {
    const body = bodies[index] ?? '';
    return {
      text,
      calls: calls.get(text.split(/\s/, 3)[2] ?? '') ?? 0,
      size: body.length,
      runs: new Set([...body].map((_, at) => body.slice(at, at + runLength))),
      likeness: 0,
    };
  });
  all.sort((a, b) => b.calls - a.calls);
  const first = all.splice(0, 128 - [...module.matchAll(/^ \(import /gm)].length);
  const ordered = [...first, ...byLikeness(all)];
  return module.replace(functions, () => ordered.shift()?.text ?? '');
}
