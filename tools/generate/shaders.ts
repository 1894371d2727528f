/** Turns the shaders into C strings. */
import { readdirSync, readFileSync } from 'node:fs';
import { inProject } from '../paths.ts';

const header = readFileSync(inProject('src/base/shader_bits.h'), 'utf8');
const shared = new Map(
  [...header.matchAll(/#define (\w+) (\w+)/g)].map(([, name, is]) => [name, is]),
);

function sharedValue(name: string): string {
  const value = shared.get(name);
  if (!value) throw new Error(`A shader uses ${name}, which src/base/shader_bits.h lacks.`);
  return value;
}

/** A directive needs its spaces and a line of its own. `- -` and `+ +` must stay apart. */
const compact = (line: string): string =>
  line.startsWith('#')
    ? `\n${line}\n`
    : `${line} `.replace(/ *([,;=*/<>?:&|{}()]) */g, '$1').replace(/ ([-+]) (?![-+])/g, '$1');

const files = readdirSync(inProject('shaders'));
const read = (file: string): string => readFileSync(inProject('shaders', file), 'utf8');
const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

// A material's code follows ours in one shader, and may use any name for its own.
const functions = namesIn(files.map(read).join('\n'), /^\w+ (?!main|shade\b)(\w+)\(.*\{$/gm);
const privateName = (name: string): string =>
  functions.includes(name) ? `u_${functions.indexOf(name)}` : name;
const macros = namesIn(read('shared.glsl'), /^#define (\w+)/gm);
const afterwards = (file: string): string =>
  file === 'quad.frag' ? macros.map((name) => `#undef ${name}\n`).join('') : '';

function shader(file: string): string {
  const text = (read(file) + afterwards(file))
    .replace(/\/\/.*/g, '')
    .replace(/\bTN_\w+/g, sharedValue)
    .replace(/\w+(?=\()/g, privateName)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map(compact)
    .join('');
  const literal = JSON.stringify(`${text}\n`.replace(/\s*\n/g, '\n'));
  return `static const char ${file.replace('.', '_')}[] = ${literal};\n`;
}

export const shadersHeader = (): string => ['#pragma once\n', ...files.map(shader)].join('\n');
