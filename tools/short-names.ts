/**
 * Picks short names for the core's internal properties, and for the WebAssembly module's functions.
 * A name is kept if anything else could know
 * it: the public types, the platform, a library, another entry point or a string.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, type OutputOptions } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';
import { inProject } from './paths.ts';

/** The tests look at these, to see that nothing leaks or keeps frames coming. */
const inspected = ['libraries', 'loads', 'textures', 'sources', 'assets', 'needsFrame'];

const read = (path: string): string => readFileSync(path, 'utf8');
const withoutComments = (code: string): string => code.replace(/\/\*.*?\*\//gs, '');
const wordsIn = (text: string): string[] => text.match(/[a-z_$][\w$]*/gi) ?? [];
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

/** Every word of the declarations that index.d.ts leads to. */
function publicWords(): Set<string> {
  const words = new Set<string>();
  const seen = new Set<string>();
  const statements = new Map<string, string[]>();
  const statementsOf = (file: string): string[] => {
    if (statements.has(file)) return statements.get(file) as string[];
    const code = withoutComments(read(file)).replace(/^\s+(private|protected) .*/gm, '');
    statements.set(file, code.split(/^(?=\w)/m));
    return statementsOf(file);
  };
  /** Without a name, everything in the file. */
  const follow = (file: string, name?: string): void => {
    if (seen.has(`${file} ${name}`)) return;
    seen.add(`${file} ${name}`);
    for (const text of statementsOf(file)) {
      const [, list = '', from] = /^(?:import|export) ([^;]*) from '(.*)\.js'/.exec(text) ?? [];
      if (from) {
        const other = join(dirname(file), `${from}.d.ts`);
        const wanted = wordsIn(list).filter((word) => !name || word === name);
        if (wanted.length && list.includes('*')) follow(other);
        else for (const word of wanted) follow(other, word);
      } else if (
        !name ||
        name === /(?:class|interface|type|function|const) (\w+)/.exec(text)?.[1]
      ) {
        for (const word of wordsIn(text)) words.add(word);
        for (const next of text.match(/\b[A-Z]\w*|(?<=typeof )\w+/g) ?? []) follow(file, next);
      }
    }
  };
  follow(inProject('dist/types/web/index.d.ts'));
  return words;
}

function* identifiers(): Generator<string> {
  const letters = [...'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ'];
  yield* letters;
  for (const first of letters) for (const second of letters) yield first + second;
}

/** `core` is the code of the core and its parts, by file. `others` are the other entry points' files. */
function chooseNames(core: Map<string, string>, others: string[], wasm: string) {
  const module = new WebAssembly.Module(readFileSync(wasm));
  const platform = filesIn(inProject('node_modules/@typescript'), /^lib\.(dom|es).*\.d\.ts$/);
  if (!platform.length) throw new Error("TypeScript's lib.dom.d.ts was not found");
  const kept = new Set([
    ...inspected,
    ...publicWords(),
    // The standalone script has these exports as properties.
    ...['widgets', 'element'].flatMap((name) => wordsIn(read(inProject('web', name, 'index.ts')))),
    ...platform.flatMap((file) => wordsIn(withoutComments(read(file)))),
  ]);
  const isOurs = (path: string) => path.endsWith('.ts');
  const defined = new Set<string>();
  const uses = new Map<string, number>();
  for (const [path, code] of core) {
    const found = propertiesIn('core.js', code);
    for (const name of isOurs(path) ? found.quoted : wordsIn(code)) kept.add(name);
    for (const name of found.defined) defined.add(name);
    for (const name of found.used) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  for (const path of new Set(others.filter(isOurs))) {
    for (const name of Object.values(propertiesIn(path, read(path))).flat()) kept.add(name);
  }
  const free = [...identifiers()].filter((name) => !(defined.has(name) || uses.has(name)));
  for (const { name } of WebAssembly.Module.exports(module)) defined.add(name);
  for (const { name } of WebAssembly.Module.imports(module)) uses.set(name, uses.get(name) ?? 1);
  // A key that is never read by name is read by a computed one.
  const names = [...uses].filter(([name]) => defined.has(name) && !kept.has(name));
  names.sort(([, a], [, b]) => b - a);
  return new Map(names.map(([name], index) => [name, free[index] as string]));
}

/** `others` are the files of the other entry points. dist/types must have been written. */
export async function shortNames(others: string[], wasm: string): Promise<Map<string, string>> {
  const input = inProject('web/index.ts');
  const { output } = await build({ input, write: false, output: { codeSplitting: false } });
  const modules = Object.entries(output[0].modules);
  const core = new Map(modules.map(([path, { code }]) => [path, code ?? '']));
  return chooseNames(core, [...others, ...filesIn(inProject('web/standalone'), /\.ts$/)], wasm);
}

export type Minify = OutputOptions['minify'];

export const minifyWith = (names: Map<string, string>): Minify => ({
  mangleProps: {
    include: new RegExp(`^(${[...names.keys()].join('|')})$`),
    cache: Object.fromEntries(names),
  },
});
