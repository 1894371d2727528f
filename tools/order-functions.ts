/** Orders a module's functions so that it packs small: gzip finds repeats only within 32 kB. */

const functions = /^ \(func [\s\S]*?^ \)\n/gm;
const codeSection = 10;
/** In bytes: the runs that are compared, and how far back a match counts half as much. */
const [runLengths, halfLife] = [[3, 6], 16_000];

interface Code {
  text: string;
  calls: number;
  size: number;
  runs: Set<string>;
  /** How much it has in common with all other functions, and with the latest to be placed. */
  shared: number;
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

/** Next comes the one that has the most of what it shares within reach. A rare run counts most. */
function byLikeness(all: Code[]): Code[] {
  const runs = new Map<string, { holders: Code[]; lastAt: number }>();
  for (const code of all) {
    for (const bytes of code.runs) {
      const run = runs.get(bytes) ?? { holders: [], lastAt: -Infinity };
      runs.set(bytes, run);
      run.holders.push(code);
    }
  }
  for (const { holders } of runs.values())
    if (holders.length > 1) for (const code of holders) code.shared += 1 / holders.length;
  const [ordered, left] = [[] as Code[], new Set(all)];
  const fade = (distance: number) => 0.5 ** (distance / halfLife);
  let at = 0;
  while (left.size) {
    const next = [...left].reduce((best, each) => (each.likeness > best.likeness ? each : best));
    left.delete(next);
    ordered.push(next);
    at += next.size;
    for (const code of left) code.likeness *= fade(next.size);
    for (const run of [...next.runs].flatMap((bytes) => runs.get(bytes) ?? [])) {
      const gain = (1 - fade(at - run.lastAt)) / run.holders.length;
      run.lastAt = at;
      for (const code of run.holders) code.likeness += gain / code.shared;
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
      runs: new Set(
        runLengths.flatMap((length) => [...body].map((_, at) => body.slice(at, at + length))),
      ),
      shared: 1,
      likeness: 0,
    };
  });
  all.sort((a, b) => b.calls - a.calls);
  const first = all.splice(0, 128 - [...module.matchAll(/^ \(import /gm)].length);
  const ordered = [...first, ...byLikeness(all)];
  return module.replace(functions, () => ordered.shift()?.text ?? '');
}
