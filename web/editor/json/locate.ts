/** Finds the place in a scene's text that a problem is about. */
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

export interface Fault {
  from: number;
  to: number;
  message: string;
}

const propertyOf = (node: Node | undefined, key: string): Node | undefined =>
  node?.type === 'object'
    ? node.children?.findLast((each) => each.children?.[0]?.value === key)
    : undefined;

const valueAt = (node: Node | undefined, key: string) => propertyOf(node, key)?.children?.[1];

/** What the runtime's messages could call the node. */
const namesOf = (node: Node, index: number): string[] => [
  valueAt(node, 'name')?.value ?? valueAt(node, 'template')?.value ?? `[${index}]`,
];

/** The deepest place that a path such as `image.type` or `effects[0].shadow` leads to. */
function fieldIn(node: Node, field: string): Node | undefined {
  let [holder, found]: (Node | undefined)[] = [node];
  for (const step of field.split(/[.[\]]+/)) {
    const next: Node | undefined =
      holder?.type === 'array' ? holder.children?.[Number(step)] : propertyOf(holder, step);
    if (!next) break;
    found = next;
    holder = next.type === 'property' ? next.children?.[1] : next;
  }
  return found;
}

interface Match {
  place: Node;
  /** Higher is more certain. */
  rank: number;
}

/** `rest` is the message after this node's name. Siblings may share a name, so there can be several. */
function* matchesIn(
  text: string,
  top: Node,
  node: Node,
  rest: string,
  depth: number,
): Generator<Match> {
  yield { place: propertyOf(node, 'name') ?? node, rank: depth };
  if (rest.startsWith(': ')) {
    const [, field = '', value = ''] = /^: (\S+)(?: is (.*?);)?/.exec(rest) ?? [];
    const place = fieldIn(node, field);
    const squeezed = (part: string) => part.replace(/\s/g, '');
    const written = place && squeezed(text.slice(place.offset, place.offset + place.length));
    if (place) yield { place, rank: depth + (value && written?.endsWith(squeezed(value)) ? 2 : 1) };
  }
  if (!rest.startsWith('/')) return;
  const entriesOf = (holder?: Node) =>
    (holder?.children ?? []).map(({ children: [key, value] = [] }) => [key?.value, value] as const);
  const templates = entriesOf(depth === 0 ? valueAt(top, 'templates') : undefined);
  const inner = [
    ...(valueAt(node, 'children')?.children ?? []).flatMap((child, at) =>
      namesOf(child, at).map((name) => [name, child] as const),
    ),
    ...entriesOf(valueAt(node, 'overrides')),
    ...templates.map(([name, value]) => [`templates/${name}`, value] as const),
  ];
  for (const [name, child] of inner) {
    const after = rest.slice(`/${name}`.length);
    if (child && rest.startsWith(`/${name}`) && /^(\/|: )/.test(after))
      yield* matchesIn(text, top, child, after, depth + 1);
  }
}

function placeOf(text: string, top: Node, problem: string): Node | undefined {
  const root = valueAt(top, 'root');
  const [name] = root ? namesOf(root, 0) : [];
  const start = problem.startsWith(`${name}`) ? name : /^\[\d+\]/.exec(problem)?.[0];
  const ofScene = fieldIn(top, /^[^:]*: ([^\s:]+)/.exec(problem)?.[1] ?? '');
  if (ofScene || !root || !start) return ofScene;
  const matches = [...matchesIn(text, top, root, problem.slice(start.length), 0)];
  return matches.reduce((best, each) => (each.rank > best.rank ? each : best)).place;
}

/** A fault of syntax gets words of its own, since browsers word them poorly. */
export function locate(text: string, problem: string): Fault {
  const errors: ParseError[] = [];
  const top = parseTree(text, errors, { disallowComments: true });
  const [error] = errors;
  if (error) {
    const words = printParseErrorCode(error.error).replace(
      /\B[A-Z]/g,
      (capital) => ` ${capital.toLowerCase()}`,
    );
    const line = text.slice(0, error.offset).split('\n').length;
    return {
      from: error.offset,
      to: error.offset + error.length,
      message: `${words} on line ${line}`,
    };
  }
  const place = (top && placeOf(text, top, problem)) ?? { offset: 0, length: 1 };
  const lineEnd = text.indexOf('\n', place.offset);
  const to = Math.min(place.offset + place.length, lineEnd < 0 ? text.length : lineEnd);
  return { from: place.offset, to, message: problem };
}
