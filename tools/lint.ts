/** Checks formatting, lint rules and types. The build must have run. */
import { cFiles } from './c-files.ts';
import { wasmFolder } from './cmake.ts';
import { emscriptenFolder } from './emscripten.ts';
import { type Job, runJobs } from './jobs.ts';

// clang-tidy reads the code as the host's compiler would, which needs the GLES 3 headers installed.
const flags = [
  '-std=c11',
  '-Isrc',
  `-I${wasmFolder}/generated`,
  '-isystemnode_modules/stb.c/stb',
  '-Wno-unknown-attributes',
  `-idirafter${emscriptenFolder('CACHE')}/sysroot/include`, // for the programs that include emscripten.h
];
const sources = cFiles.filter((file) => file.endsWith('.c') && !file.endsWith('stb.c'));
await runJobs([
  [process.execPath, 'node_modules/typescript/bin/tsc'],
  [process.execPath, 'node_modules/@biomejs/biome/bin/biome', 'ci', '--error-on-warnings'],
  ['clang-format', '--dry-run', '--Werror', ...cFiles],
  ...sources.map((source): Job => ['clang-tidy', '--quiet', source, '--', ...flags]),
]);
console.log('Format, lint and types are clean.');
