/**
 * Tenter reads a member that is undefined as one that was left out. Under exactOptionalPropertyTypes
 * a type must say so, and this has every optional member of the published types say it.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'rolldown/utils';

function loosen(path: string): void {
  let text = readFileSync(path, 'utf8');
  const insertions: [at: number, text: string][] = [];
  new Visitor({
    TSPropertySignature({ optional, typeAnnotation }) {
      if (!optional || !typeAnnotation) return;
      const { type, start, end } = typeAnnotation.typeAnnotation;
      if (text.endsWith('undefined', end)) return;
      const needsBrackets = type === 'TSFunctionType' || type === 'TSConditionalType';
      if (needsBrackets) insertions.push([start, '(']);
      insertions.push([end, needsBrackets ? ') | undefined' : ' | undefined']);
    },
  }).visit(parseSync(path, text).program);
  for (const [at, added] of insertions.sort(([a], [b]) => b - a))
    text = text.slice(0, at) + added + text.slice(at);
  writeFileSync(path, text);
}

export function allowUndefinedMembers(folder: string): void {
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('.d.ts')) loosen(join(folder, file));
}
