/** Every word of the declarations that `tenter`'s types lead to. dist/types must have been written. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inProject } from './paths.ts';

export const withoutComments = (code: string): string => code.replace(/\/\*.*?\*\//gs, '');
export const wordsIn = (text: string): string[] => text.match(/[a-z_$][\w$]*/gi) ?? [];

export function publicWords(): Set<string> {
  const words = new Set<string>();
  const seen = new Set<string>();
  const statements = new Map<string, string[]>();
  const statementsOf = (file: string): string[] => {
    if (statements.has(file)) return statements.get(file) as string[];
    const code = withoutComments(readFileSync(file, 'utf8')).replace(
      /^\s+(private|protected) .*/gm,
      '',
    );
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
        if (list.includes('*')) follow(other, name);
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
  const types = inProject('dist/types/web');
  follow(join(types, 'index.d.ts'));
  for (const file of readdirSync(join(types, 'features'))) follow(join(types, 'features', file));
  return words;
}
