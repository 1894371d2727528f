/** Turns the shaders into C strings. */
import { readdirSync, readFileSync } from 'node:fs';
import { inProject } from '../paths.ts';
import { constants } from './binding/c-syntax.ts';
import { forEachBuild } from './builds.ts';

const header = readFileSync(inProject('src/base/shader_bits.h'), 'utf8');
const shared = new Map(
  [...header.matchAll(/#define (\w+) (\w+)/g)].map(([, name, is]) => [name, is]),
);

function sharedValue(name: string): string {
  const value = shared.get(name) ?? constants.get(name)?.toString();
  if (!value) throw new Error(`A shader uses ${name}, which is in no enum, nor in shader_bits.h.`);
  return value;
}

/** A directive needs its spaces and a line of its own. `- -` and `+ +` must stay apart. */
const compact = (line: string): string =>
  line.startsWith('#')
    ? `\n${line}\n`
    : `${line} `
        .replace(/ ([-+]) (?![-+])| *([-+!]=|[,;=*/<>?:&|^{}()]) */g, '$1$2')
        .replace(/\)([-+]) (?![-+])/g, ')$1');

const files = readdirSync(inProject('shaders'));
const read = (file: string): string => readFileSync(inProject('shaders', file), 'utf8');
const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name);

const everything = files.map(read).join('\n');
const letters = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const shortName = (index: number): string =>
  letters[index] ?? `_${letters[index - letters.length]}`;

// A material's code follows ours in one shader, and may use any name for its own. So our functions
// and varyings have prefixes that it cannot use, and our macros end before it.
const macros = namesIn(read('shared.glsl'), /^#define (\w+)/gm);
const renamed = (names: string[], prefix: string) =>
  names.map((name, index) => [name, prefix + shortName(index)] as const);
const privateNames = new Map([
  ...renamed(namesIn(everything, /^\w+ (?!main|shade\b)(\w+)\(.*\{$/gm), 'u_'),
  ...renamed(namesIn(everything, /^VARYING \w+ (\w+)/gm), 'v_'),
  ...renamed(macros, 'F'),
]);
const afterwards = (file: string): string =>
  file === 'quad.frag' ? macros.map((name) => `#undef ${name}\n`).join('') : '';

const definition = /^\w+ \w+\(.*\{$[\s\S]*?^\}/gm;
/** Not a function, a member or a directive. */
const variable = /(?<![.#])\b[a-z]\w*\b(?!\()/g;

const declared =
  /(?:\b(?:[biu]?vec\d|mat[\dx]+|float|u?int|bool|u?sampler2D)|,(?= \w+ = )) (\w+)\b(?!\()/g;

function shortenLocals(code: string): string {
  const locals = [...new Set(namesIn(code, declared))];
  return code.replace(variable, (name) => {
    if (locals.includes(name)) return shortName(locals.indexOf(name));
    if (name.length === 1)
      throw new Error(`A shader declares ${name} after a comma with no value.`);
    return name;
  });
}

/** Leaves out each `#if` branch that only absent features take. Their bits become 0 in the rest. */
function withoutFeatures(code: string, absent: string[]): string {
  const isDropped: boolean[] = []; // for each open `#if`
  let droppedDepth = 0;
  const lines = code.split('\n').flatMap((line) => {
    const [, directive, condition = ''] = line.match(/^#(if|else|endif)\b ?(.*)/) ?? [];
    if (directive === 'if') {
      isDropped.push(condition.split(' || ').every((name) => absent.includes(name)));
      if (isDropped.at(-1)) droppedDepth ||= isDropped.length;
    }
    const isKept = !droppedDepth && !(directive && isDropped.at(-1));
    if (directive && directive !== 'if' && droppedDepth === isDropped.length) droppedDepth = 0;
    if (directive === 'endif') isDropped.pop();
    return isKept ? [line] : [];
  });
  return lines
    .join('\n')
    .replace(/\bTN_FEATURE_(\w+)/g, (name, feature) => (absent.includes(feature) ? '0' : name));
}

function shader(file: string, absent: string[]): string {
  const text = withoutFeatures(
    read(file) + (absent.includes('MATERIAL') ? '' : afterwards(file)),
    absent,
  )
    .replace(/\/\/.*/g, '')
    .replace(/\bTN_\w+/g, sharedValue)
    .replace(definition, shortenLocals)
    .replace(/\w+/g, (name) => privateNames.get(name) ?? name)
    .replace(/\b0(?=\.0*[1-9])|(?<=\d\.)0\b/g, '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .map(compact)
    .join('');
  const literal = JSON.stringify(`${text}\n`.replace(/\s*\n/g, '\n'));
  return `static const char ${file.replace('.', '_')}[] = ${literal};\n`;
}

export const shadersHeader = (): string =>
  `#pragma once\n\n${forEachBuild(({ absent }) => {
    const features = absent.flatMap(({ shaderFeatures = [] }) => shaderFeatures);
    return files.map((file) => shader(file, features));
  })}`;
