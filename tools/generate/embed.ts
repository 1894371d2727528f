/** Turns the shaders and the default font into C arrays. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inProject } from '../paths.ts';

const require = createRequire(import.meta.url);
const woff: { toSfnt(bytes: Uint8Array): Uint8Array } = require('woff2sfnt-sfnt2woff');

export function defaultFontSource(): string {
  const file = require.resolve('@fontsource/arimo/files/arimo-latin-400-normal.woff');
  const bytes = woff.toSfnt(readFileSync(file));
  return `#include <stdint.h>

const uint8_t tn_default_font_bytes[] = {${bytes.join(',')}};
const uint32_t tn_default_font_size = ${bytes.length};
`;
}

function shader(file: string): string {
  const lines = readFileSync(inProject('shaders', file), 'utf8')
    .split('\n')
    .map((line) => line.replace(/\/\/.*/, '').trim())
    .filter(Boolean)
    .map((line) => `\n    ${JSON.stringify(`${line}\n`)}`);
  return `static const char ${file.replace('.', '_')}[] =${lines.join('')};\n`;
}

export const shadersHeader = (): string =>
  ['#pragma once\n', ...['shared.glsl', 'quad.vert', 'quad.frag'].map(shader)].join('\n');
