import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inProject } from '../tools/paths.ts';

/** The gzipped size of all that a page fetches. The default font is inside the wasm module. */
export const downloadBytes = (): number =>
  ['dist/index.js', 'dist/tenter.wasm']
    .map((file) => gzipSync(readFileSync(inProject(file)), { level: 9 }).length)
    .reduce((sum, size) => sum + size);
