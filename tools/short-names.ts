/**
 * Tells the minifier which properties it may shorten, the WebAssembly functions among them. A name is
 * kept if anything else could know it: the public types, the platform, a library, an add-on or a string.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type OutputChunk } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';
import { bound, handWritten, imported } from './generate/binding/entry-points.ts';
import { inProject } from './paths.ts';
import { publicWords, withoutComments, wordsIn } from './public-words.ts';

export type ShortNames = Record<string, string>;

/** The tests look at these, to see that nothing leaks or keeps frames coming. */
const inspected =
  'libraries assets loads files textures sources allocate deallocate needsFrame'.split(' ');

const read = (path: string): string => readFileSync(path, 'utf8');
const isOurs = (path: string): boolean => path.endsWith('.ts');
const filesIn = (folder: string, name: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(basename(file)))
    .map((file) => join(folder, file));

function propertiesIn(path: string, code: string) {
  const found = { defined: [] as string[], used: [] as string[], quoted: [] as string[] };
  const note = (list: string[], key: object, isComputed: boolean): void => {
    if (!isComputed && 'name' in key) list.push(`${key.name}`);
  };
  // A sentence is no key. The packed table is public, and so is kept anyway.
  const quote = (text: string) => text.includes(' ') || found.quoted.push(...wordsIn(text));
  new Visitor({
    PropertyDefinition: ({ key, computed }) => note(found.defined, key, computed),
    MethodDefinition: ({ key, computed }) => note(found.defined, key, computed),
    MemberExpression: ({ property, computed }) => note(found.used, property, computed),
    ObjectExpression({ properties }) {
      for (const it of properties) if ('key' in it) note(found.defined, it.key, it.computed);
    },
    ObjectPattern({ properties }) {
      for (const it of properties) if ('key' in it) note(found.used, it.key, it.computed);
    },
    Literal: ({ value }) => void (typeof value === 'string' && quote(value)),
    TemplateElement: ({ value }) => void quote(value.raw),
  }).visit(parseSync(path, code).program);
  return found;
}

function* identifiers(): Generator<string> {
  const letters = [...'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ'];
  yield* letters;
  for (const first of letters) for (const second of letters) yield first + second;
}

/** `tenter`, `tenter/core` and their lazy modules. */
async function coreChunks(): Promise<OutputChunk[]> {
  const input = ['web/index.ts', 'web/small/main.ts'].map((file) => inProject(file));
  const { output } = await build({ input, write: false });
  return output.filter((file) => file.type === 'chunk');
}

/** `others` are the files of the add-ons. */
export async function shortNames(others: string[]): Promise<ShortNames> {
  const platform = filesIn(inProject('node_modules/@typescript'), /^lib\.(dom|es).*\.d\.ts$/);
  if (!platform.length) throw new Error("TypeScript's lib.dom.d.ts was not found");
  const chunks = await coreChunks();
  const kept = new Set([
    ...chunks.flatMap((chunk) => chunk.exports),
    ...inspected,
    ...publicWords(),
    // The standalone script has these exports as properties.
    ...['widgets', 'element'].flatMap((name) => wordsIn(read(inProject('web', name, 'index.ts')))),
    ...platform.flatMap((file) => wordsIn(withoutComments(read(file)))),
  ]);
  const defined = new Set([...bound, ...handWritten].map(({ markedAs }) => markedAs));
  const uses = new Map<string, number>();
  for (const [path, module] of chunks.flatMap(({ modules }) => Object.entries(modules))) {
    const code = module.code ?? '';
    const found = propertiesIn('core.js', code);
    for (const name of isOurs(path) ? found.quoted : wordsIn(code)) kept.add(name);
    for (const name of found.defined) defined.add(name);
    for (const name of found.used) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  for (const path of new Set([...others, ...filesIn(inProject('web/standalone'), /\.ts$/)])) {
    if (!isOurs(path)) continue;
    for (const name of Object.values(propertiesIn(path, read(path))).flat()) kept.add(name);
  }
  const glImports = [...defined].filter((name) => /^gl[A-Z]/.test(name ?? ''));
  for (const name of [...imported.map(({ markedAs }) => markedAs), ...glImports])
    uses.set(name ?? '', uses.get(name ?? '') ?? 1);
  const free = [...identifiers()].filter((name) => !(defined.has(name) || uses.has(name)));
  // A key that is never read by name is read by a computed one.
  const names = [...uses].filter(([name]) => defined.has(name) && !kept.has(name));
  names.sort(([, a], [, b]) => b - a);
  return Object.fromEntries(names.map(([name], index) => [name, free[index] as string]));
}
