/** Turns the shaders into C strings. */
import { readFileSync } from 'node:fs';
import { inProject } from '../paths.ts';

/** A directive needs its spaces and a line of its own. `- -` and `+ +` must stay apart. */
const compact = (line: string): string =>
  line.startsWith('#')
    ? `\n${line}\n`
    : `${line} `.replace(/ *([,;=*/<>?:&|{}()]) */g, '$1').replace(/ ([-+]) (?![-+])/g, '$1');

function shader(file: string): string {
  const text = readFileSync(inProject('shaders', file), 'utf8')
    .split('\n')
    .map((line) => line.replace(/\/\/.*/, '').trim())
    .filter(Boolean)
    .map(compact)
    .join('');
  const literal = JSON.stringify(`${text}\n`.replace(/\s*\n/g, '\n'));
  return `static const char ${file.replace('.', '_')}[] = ${literal};\n`;
}

export const shadersHeader = (): string =>
  ['#pragma once\n', ...['shared.glsl', 'quad.vert', 'quad.frag'].map(shader)].join('\n');
