import { cFiles } from './c-files.ts';
import { run, runDependency } from './process.ts';

run('clang-format', ['-i', ...cFiles]);
runDependency('@biomejs/biome/bin/biome', ['check', '--write']);
