/** Writes TypeScript types for a scene's paths, and for the methods that its saved calls name. */
import type { NodeDescription, SavedCall, Scene } from '../index.js';
import { stepsTo } from '../scene/path-steps.js';

type Visit = (node: NodeDescription, path: string) => void;

function walk(node: NodeDescription, path: string, visit: Visit): void {
  visit(node, path);
  const children = (node.children ?? []) as readonly NodeDescription[];
  const steps = stepsTo(children.map(({ name = '' }) => name));
  for (const [index, child] of children.entries())
    walk(child, `${path && `${path}/`}${steps[index]}`, visit);
}

function typeOfValue(node: NodeDescription, event: string): string {
  if (node.inputField && /^(?:valueChanged|endEdit|submit)$/.test(event)) return 'string';
  if (event === 'animationEvent')
    return '{ stringParameter: string; floatParameter: number; intParameter: number }';
  if (event !== 'valueChanged') return 'undefined';
  if (node.toggle) return 'boolean';
  return node.slider || node.scrollbar || node.dropdown ? 'number' : 'Vector2';
}

function typeOfArgument(node: NodeDescription, event: string, { argument }: SavedCall): string {
  if (argument === undefined) return typeOfValue(node, event);
  if (argument === null) return 'null';
  if (typeof argument !== 'object') return typeof argument;
  return 'node' in argument ? 'UINode | null' : 'unknown';
}

/** Gives a declaration file that exports the types `Path` and `Methods`. */
export function formatTypes(scene: Scene): string {
  const paths: string[] = [];
  const methods = new Map<string, Set<string>>();
  const note = (name: string, type: string) =>
    methods.set(name, (methods.get(name) ?? new Set<string>()).add(type));
  walk(scene.root, '', (node, path) => {
    if (path) paths.push(`\n  | ${JSON.stringify(path)}`);
    for (const [event, calls] of Object.entries(node.eventTrigger ?? {})) {
      for (const call of Array.isArray(calls) ? (calls as SavedCall[]) : [])
        if (call.call !== undefined) note(call.call, typeOfArgument(node, event, call));
    }
  });
  const members = [...methods.keys()].sort().map((name) => {
    const type = [...(methods.get(name) ?? [])].join(' | ');
    return `  ${JSON.stringify(name)}: (argument: ${type}, call: MethodCall) => unknown;\n`;
  });
  return `// Written by tenter import, which replaces it each time.
import type { MethodCall, UINode, Vector2 } from 'tenter';

/** The path of each node, for the root's find. */
export type Path =${paths.join('') || ' never'};

/** The functions that the scene's saved calls name, for bindMethods. */
export type Methods = {\n${members.join('')}};
`;
}
