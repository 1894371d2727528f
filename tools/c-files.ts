import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from './paths.ts';

/** Every C source and header that is written by hand. */
export const cFiles = ['src', 'tests', 'examples', 'bench'].flatMap((folder) =>
  readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.[ch]$/.test(file) && !/\bbuild\b/.test(file))
    .map((file) => join(folder, file)),
);
