/** The functions that cross between JavaScript and C, and how each parameter does. */
import { type CFunction, filesIn, functionsIn, membersOf, type Value } from './c-syntax.ts';

const parse = (folder: string) =>
  filesIn(folder, /\.c$/).map(({ name, text }) => ({ name, functions: functionsIn(text) }));

export const apiFiles = parse('src/api');
const inBridge = parse('src/bridge').flatMap(({ functions }) => functions);

export const isBound = ({ mark }: CFunction): boolean => !!mark?.startsWith('TN_BIND');

/** Public functions, whose exports are generated. */
export const bound = apiFiles.flatMap(({ functions }) => functions.filter(isBound));
export const handWritten = inBridge.filter(({ mark }) => mark === 'TN_EXPORT');
export const imported = inBridge.filter(({ mark }) => mark === 'TN_IMPORT');

/** What crosses only in a C program. */
export const inBrowser = parse('src/browser').flatMap(({ functions }) => functions);

export const publicHeaders = filesIn('src', /^tenter.*\.h$/)
  .map(({ text }) => text)
  .join('\n');

/** Those of a struct that a program can fill in. Any other is opaque. */
export const publicMembersOf = (type: string): Value[] | undefined =>
  publicHeaders.includes(`} ${type};`) ? membersOf(type) : undefined;

const elementsOf = (value: Value): Value[] =>
  value.length
    ? Array.from({ length: value.length }, (_, index) => ({
        ...value,
        name: `${value.name}_${index}`,
        length: undefined,
      }))
    : [value];

/** Beyond these, JavaScript builds the argument in memory, and may pass NULL for it. */
const longestArray = 4;
const largestStruct = 20;

export type Crossing =
  /** The instance's one UI. */
  | { kind: 'ui' }
  /** An id, which JavaScript holds as the node's address. */
  | { kind: 'node' }
  /** A place for results, which is always the scratch. */
  | { kind: 'result' }
  /** A small array or struct, as one argument for each of its numbers. */
  | { kind: 'spread'; members: Value[][] }
  | { kind: 'plain' };

export function crossingOf(parameter: Value): Crossing {
  const { type, isConst, isPointer, length } = parameter;
  if (type === 'TnUI') return { kind: 'ui' };
  if (type === 'TnNodeId') return { kind: 'node' };
  if (!isPointer && !length) return { kind: 'plain' };
  const members = publicMembersOf(type)?.map(elementsOf);
  if (!isConst) return { kind: members || /^(double|uint32_t)$/.test(type) ? 'result' : 'plain' };
  if (length && length <= longestArray) return { kind: 'spread', members: [elementsOf(parameter)] };
  const isSmall = members && members.flat().length <= largestStruct;
  return isSmall ? { kind: 'spread', members } : { kind: 'plain' };
}

/** What JavaScript passes to a bound function. */
export const argumentsOf = ({ parameters }: CFunction): Value[] =>
  parameters.flatMap((parameter) => {
    const crossing = crossingOf(parameter);
    if (crossing.kind === 'spread') return crossing.members.flat();
    if (crossing.kind === 'node') return { ...parameter, type: 'TnNode', isPointer: true };
    return crossing.kind === 'plain' ? parameter : [];
  });

/** A struct that a bound function gives is left in the scratch. */
export const givesStruct = ({ result }: CFunction): boolean =>
  !result.isPointer && !!publicMembersOf(result.type);

/** What JavaScript gets back from a bound function. */
export function resultOf(bound: CFunction): Value {
  const { result, mark } = bound;
  if (mark === 'TN_BIND_MAKER') return { ...result, type: 'TnMade', isPointer: false };
  if (result.type === 'TnNodeId') return { ...result, type: 'TnNode', isPointer: true };
  return givesStruct(bound) ? { ...result, type: 'void' } : result;
}
