/** Writes TypeScript's view of C: the exports, the imports, the enums and the shared structs. */
import {
  type CFunction,
  constants,
  type Enumerator,
  enums,
  membersOf,
  type Value,
} from './c-syntax.ts';
import { argumentsOf, bound, handWritten, imported, inBrowser, resultOf } from './entry-points.ts';
import { type Layout, layoutOf, type Member, sharedStructs, sharedWords } from './structs.ts';

const camel = (name: string): string =>
  name.toLowerCase().replace(/_(.)/g, (_, first: string) => first.toUpperCase());

/** TnScrollKey gives scrollKey. */
const stemOf = (type: string): string => type.charAt(2).toLowerCase() + type.slice(3);

const aliases: Record<string, string> = {
  TnError: 'Status',
  TnMade: 'Made',
  TnPropertyKey: 'Key',
  void: 'void',
};

const typeOf = ({ type, isPointer, length }: Value): string =>
  isPointer || length ? 'Pointer' : (aliases[type] ?? 'number');

/** A boolean goes into C as it is, and comes out as 0 or 1. */
const goingIn = (value: Value): string =>
  value.type === 'bool' && !value.isPointer ? 'boolean' : typeOf(value);

function method({ markedAs }: CFunction, doc: string, parameters: string[], result: string) {
  return `${doc && `  /** ${doc} */\n`}  ${markedAs}(${parameters.join(', ')}): ${result};\n`;
}

const listOf = (values: Value[], type: (value: Value) => string): string[] =>
  values.map((value) => `${camel(value.name).replace(/^function$/, 'id')}: ${type(value)}`);

const handWrittenExport = (it: CFunction): string =>
  method(it, it.doc, listOf(it.parameters, goingIn), typeOf(it.result));

const hostImport = (it: CFunction): string =>
  method(it, it.doc, listOf(it.parameters, typeOf), 'unknown');

export function functionsModule(): string {
  const exports = [
    ...bound.map((it) =>
      method(it, it.name, listOf(argumentsOf(it), goingIn), typeOf(resultOf(it))),
    ),
    ...handWritten.map(handWrittenExport),
  ];
  const inProgram = inBrowser.filter(({ mark }) => mark === 'TN_EXPORT').map(handWrittenExport);
  const importedByProgram = inBrowser.filter(({ mark }) => mark === 'TN_IMPORT');
  return `import type { Key, Made, Pointer, Status } from '../core/exports.js';

export interface CFunctions {\n${exports.join('')}}

export interface ProgramFunctions {\n${inProgram.join('')}}

export interface HostImports {\n${imported.map(hostImport).join('')}}

export interface ProgramImports {\n${importedByProgram.map(hostImport).join('')}}
`;
}

/** Without the words that all of them begin with. */
function shortNames(enumerators: Enumerator[]): string[] {
  const words = enumerators.map(({ name }) => name.split('_'));
  let shared = 0;
  while (words.every((each) => each.length > shared + 1 && each[shared] === words[0]?.[shared]))
    shared++;
  return enumerators.map(
    ({ alias }, index) => alias ?? camel(words[index]?.slice(shared).join('_') ?? ''),
  );
}

function namesOf(type: string, all: Enumerator[]): string[] {
  const enumerators = all.filter(({ name }) => !name.endsWith('_COUNT'));
  const first = enumerators[0]?.value ?? 0;
  const isCounted = enumerators.every(({ value }, index) => value === first + index);
  const areBits = enumerators.every(({ value }, index) => value === 1 << index);
  if (!type.startsWith('Tn') || !(isCounted || areBits)) return [];
  const names = JSON.stringify(shortNames(enumerators));
  const doc = `/** ${type}, by ${areBits ? 'bit' : `value from ${first}`}. */`;
  return [`${doc}\nexport const ${stemOf(type)}Names = ${names} as const;`];
}

/** A bundle keeps only those that it uses. */
export function enumsModule(): string {
  return [
    ...[...constants]
      .filter(([name, value]) => name.startsWith('TN_') && !Number.isNaN(value))
      .map(([name, value]) => `export const ${name} = ${value};`),
    ...[...enums].flatMap(([type, enumerators]) => namesOf(type, enumerators)),
    '',
  ].join('\n');
}

function read({ type, isPointer }: Value, offset: number): string {
  const at = offset ? `at + ${offset}` : 'at';
  if (isPointer) return `core.word(${at})`;
  if (sharedStructs.includes(type)) return `read${type.slice(2)}(core, ${at})`;
  if (type === 'double') return `core.double(${at})`;
  if (type === 'float') return `core.float(${at})`;
  if (type === 'bool') return `core.bytes[${at}] !== 0`;
  if (layoutOf(type) || /^u?int(8|16|64)_t$/.test(type)) throw new Error(`${type} has no reader`);
  return `core.word(${at})${/^int/.test(type) ? ' | 0' : ''}`;
}

function readMember(member: Member): string {
  const { length, offset, size } = member;
  if (!length) return read(member, offset);
  const elements = Array.from({ length }, (_, index) => read(member, offset + index * size));
  return `[${elements.join(', ')}] as const`;
}

function structOf(type: string): string {
  const { members, size } = layoutOf(type) as Layout;
  // JavaScript has no use for an id: it is given the node's address beside the struct.
  const readable = members.filter((member) => member.type !== 'TnNodeId');
  return [
    `export const ${stemOf(type)}Size = ${size};`,
    ...members.map(
      ({ name, offset }) => `export const ${stemOf(type)}${camel(`_${name}`)}At = ${offset};`,
    ),
    `export const read${type.slice(2)} = (core: Memory, at = core.scratch) => ({`,
    ...readable.map((member) => `  ${camel(member.name)}: ${readMember(member)},`),
    '});\n',
  ].join('\n');
}

function bitFieldsOf(type: string): string[] {
  let shift = 0;
  return (membersOf(type) ?? []).flatMap(({ name, bits = 0 }) => {
    const stem = `export const ${stemOf(type)}${camel(`_${name}`)}`;
    const lines = [`${stem}Shift = ${shift};`, `${stem}Mask = ${(2 ** bits - 1) << shift};`];
    shift += bits;
    return lines;
  });
}

export const structsModule = (): string =>
  [
    '// Sizes and offsets are in bytes. A reader copies the struct out of memory.',
    "import type { Memory } from '../core/exports.js';\n",
    ...sharedStructs.map(structOf),
    ...sharedWords.flatMap(bitFieldsOf),
  ].join('\n');
