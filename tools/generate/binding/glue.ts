/** Writes JavaScript's copy of src/api, with an export for each function that is marked TN_BIND. */
import type { CFunction, Value } from './c-syntax.ts';
import {
  apiFiles,
  argumentsOf,
  crossingOf,
  givesStruct,
  isBound,
  resultOf,
} from './entry-points.ts';
import { type Layout, layoutOf, sharedStructs } from './structs.ts';

const declare = ({ name, type, isConst, isPointer, length }: Value): string =>
  `${isConst && (isPointer || length) ? 'const ' : ''}${type} ${isPointer || length ? '*' : ''}${name}`;

function pass(parameter: Value): string {
  const crossing = crossingOf(parameter);
  switch (crossing.kind) {
    case 'ui':
      return 'tn_bridge.ui';
    case 'node':
      return `tn_expose(${parameter.name})`;
    case 'result':
      return '(void *)tn_bridge.scratch';
    case 'plain':
      return parameter.name;
    case 'spread': {
      const lists = crossing.members.map((elements) => elements.map(({ name }) => name).join(', '));
      if (parameter.length) return `(${parameter.type}[]){${lists.join()}}`;
      const members = lists.map((list) => (list.includes(',') ? `{${list}}` : list));
      return `&(${parameter.type}){${members.join(', ')}}`;
    }
  }
}

function bodyOf(bound: CFunction): string[] {
  const { name, parameters, result, mark } = bound;
  const call = `${name}(${parameters.map(pass).join(', ')})`;
  const value = result.type === 'TnNodeId' ? `tn_resolve(tn_bridge.ui, ${call}, "")` : call;
  if (mark === 'TN_BIND_MAKER') {
    return [
      `const void *made = ${value};`,
      'return made ? (TnMade)made : -(TnMade)tn_last_error(tn_bridge.ui);',
    ];
  }
  if (givesStruct(bound)) return [`*(${result.type} *)tn_bridge.scratch = ${call};`];
  return [result.type === 'void' && !result.isPointer ? `${call};` : `return ${value};`];
}

function exportOf(bound: CFunction): string {
  const head = declare({ ...resultOf(bound), name: `tn_export_${bound.markedAs}` });
  const parameters = argumentsOf(bound).map(declare).join(', ') || 'void';
  const body = bodyOf(bound).map((line) => `    ${line}\n`);
  return `TN_EXPORT(${bound.markedAs}) __attribute__((flatten))\n${head}(${parameters}) {\n${body.join('')}}\n`;
}

function layoutCheck(type: string): string {
  const { members, size } = layoutOf(type) as Layout;
  const offsets = members
    .filter(({ name }) => !/_(count|capacity)$/.test(name))
    .map(({ name, offset }) => ` && offsetof(${type}, ${name}) == ${offset}`);
  return `#define TN_LAYOUT_OF_${type} (sizeof(${type}) == ${size}${offsets.join('')})`;
}

/** Other symbol names let a C program link both copies. */
function namesHeader(): string {
  const names = apiFiles.flatMap(({ functions }) => functions.map(({ name }) => name));
  return [
    '#pragma once\n\n#define TN_FOR_JAVASCRIPT 1\n',
    ...names.map((name) => `#pragma redefine_extname ${name} ${name.replace('tn_', 'tn_js_')}`),
    '',
    ...sharedStructs.map(layoutCheck),
    '',
  ].join('\n');
}

export function glueFiles(): Record<string, string> {
  const sources = apiFiles.map(({ name, functions }) => [
    `binding/${name}.c`,
    [
      `#include "bridge/bridge.h"\n\n#include "api/${name}.c"\n`,
      ...functions.filter(isBound).map(exportOf),
    ].join('\n'),
  ]);
  return { 'binding/names.h': namesHeader(), ...Object.fromEntries(sources) };
}
