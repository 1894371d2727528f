/** Reads the declarations in src/. It knows the project's plain style of C, not the language. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { inProject } from '../../paths.ts';
import { idsHeader } from '../c.ts';

/** A parameter, a member or a result. */
export interface Value {
  name: string;
  /** Without `const`, stars or brackets. */
  type: string;
  isConst: boolean;
  isPointer: boolean;
  /** Of an array. */
  length?: number;
  /** Of a bit field. */
  bits?: number;
}

export interface CFunction {
  name: string;
  result: Value;
  parameters: Value[];
  /** The macro before it, such as TN_EXPORT, and that macro's argument. */
  mark?: string;
  markedAs?: string;
  /** The comment above it. */
  doc: string;
}

export interface Enumerator {
  name: string;
  value: number;
  /** From a comment that begins with it, in double quotes. */
  alias?: string;
}

export interface SourceFile {
  /** Without folder or extension. */
  name: string;
  text: string;
}

export function filesIn(folder: string, name: RegExp): SourceFile[] {
  return readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(basename(file)))
    .sort()
    .map((file) => ({
      name: basename(file).replace(/\.\w+$/, ''),
      text: readFileSync(inProject(folder, file), 'utf8').replaceAll('\r', ''),
    }));
}

const everything = filesIn('src', /\.[ch]$/)
  .map(({ text }) => text)
  .join('\n');

const withoutComments = (code: string): string => code.replace(/\/\/.*/g, '');

/** Takes a sum or a shift of literals and enumerators. Anything else gives NaN. */
function evaluate(expression: string, known: Map<string, number>): number {
  const [left = '', operator, right = ''] = expression.trim().split(/ (<<|\+) /);
  const [a = 0, b = 0] = [left, right].map((it) => known.get(it) ?? Number(it.replace(/U$/, '')));
  return operator === '<<' ? a << b : operator ? a + b : a;
}

export const constants = new Map<string, number>();
/** By the name of the type. */
export const enums = new Map<string, Enumerator[]>();

function readEnums(code: string): void {
  for (const [, body = '', type] of code.matchAll(
    /^(?:typedef )?enum \w* ?\{\n(.*?)^\} ?(\w*);/gms,
  )) {
    let next = 0;
    const lines = body.matchAll(/^ +(\w+)(?: = ([^,/\n]+))?,? *(?:\/\/ (?:"([^"]*)")?.*)?$/gm);
    const enumerators = [...lines].map(([, name = '', expression, alias]): Enumerator => {
      const value = expression ? evaluate(expression, constants) : next;
      next = value + 1;
      constants.set(name, value);
      return { name, value, alias };
    });
    if (type) enums.set(type, enumerators);
  }
}

/** `double x, y[2]` gives two. */
function valuesIn(declaration: string): Value[] {
  const [, isConst, type = '', declarators = ''] =
    /^\s*(const )?(?:struct )?(\w+) ?(.*)$/s.exec(declaration) ?? [];
  return declarators.split(',').map((declarator) => {
    const [, name = '', length, bits] = /(\w*)(?:\[(.*)\]| : (\d+))?\s*$/.exec(declarator) ?? [];
    const value = { name, type, isConst: !!isConst, isPointer: declarator.includes('*') };
    if (bits) return { ...value, bits: Number(bits) };
    return length ? { ...value, length: evaluate(length, constants) } : value;
  });
}

/** The members of a struct. Of a TN_ARRAY named `x`, they are `x`, `x_count` and `x_capacity`. */
export function membersOf(type: string): Value[] | undefined {
  const body = new RegExp(`^(?:typedef )?struct ${type} \\{\\n(.*?)^\\}`, 'ms').exec(
    everything,
  )?.[1];
  if (body === undefined) return undefined;
  return withoutComments(body)
    .replace(/TN_ARRAY\((\w+)\) (\w+)/g, '$1 *$2; uint32_t $2_count, $2_capacity')
    .split(';')
    .filter((declaration) => declaration.trim())
    .flatMap(valuesIn);
}

const signature =
  /((?:^\/\/.*\n)*)^(?:(TN_[A-Z_]+)\((\w+)\)\s)?(?!static|typedef)(\w[\w ]*[ *])(\w+)\(([^)]*)\)(?: \{|;)$/gm;

/** Those that are declared or defined at the left margin, and are not static. */
export function functionsIn(code: string): CFunction[] {
  return [...code.matchAll(signature)].map(
    ([, comment = '', mark, markedAs, result = '', name = '', parameters = '']) => ({
      name,
      result: valuesIn(result)[0] as Value,
      parameters: parameters === 'void' ? [] : parameters.split(',').flatMap(valuesIn),
      mark,
      markedAs,
      doc: comment.replace(/\s*\/\/\s*/g, ' ').trim(),
    }),
  );
}

// The property table has these two in a form of its own.
readEnums(idsHeader().replace(/typedef enum Tn(Property|ComponentType) .*?;\n(?=\n)/gs, ''));
readEnums(everything);
