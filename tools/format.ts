/** Rewrites the committed files that tools decide: the code's layout, and the reference page. */
import { writeFileSync } from 'node:fs';
import { cFiles } from './c-files.ts';
import { referencePage, referencePath } from './generate/reference.ts';
import { inProject } from './paths.ts';
import { run, runDependency } from './process.ts';

writeFileSync(inProject(referencePath), referencePage());
run('clang-format', ['-i', ...cFiles]);
runDependency('@biomejs/biome/bin/biome', ['check', '--write']);
