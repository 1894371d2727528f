/** Checks formatting, lint rules and types. The build must have run. */
import { cFiles } from './c-files.ts';
import { wasmFolder } from './cmake.ts';
import { run, runDependency } from './process.ts';

runDependency('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
runDependency('typescript/bin/tsc', []);
run('clang-format', ['--dry-run', '--Werror', ...cFiles]);

// It reads the code as the host's compiler would, which needs the GLES 3 headers installed.
const flags = [
  '-std=c11',
  '-Isrc',
  `-I${wasmFolder}/generated`,
  '-isystemnode_modules/stb.c/stb',
  '-Wno-unknown-attributes',
];
const sources = cFiles.filter((file) => file.endsWith('.c') && !file.endsWith('stb.c'));
run('clang-tidy', ['--quiet', ...sources, '--', ...flags], { quiet: true });
console.log('Format, lint and types are clean.');
