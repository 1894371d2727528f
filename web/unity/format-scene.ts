/** Writes a scene as JSON for people to read and to diff. */
import type { Scene } from '../index.js';

const lineWidth = 100;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Each inner value, with what is written before it. */
const partsOf = (value: object): [label: string, inner: unknown][] =>
  Object.entries(value).map(([key, inner]) => [
    Array.isArray(value) ? '' : `${JSON.stringify(key)}: `,
    inner,
  ]);

function inOneLine(value: unknown): string {
  if (!isNested(value)) return JSON.stringify(value);
  const parts = partsOf(value)
    .map(([label, inner]) => label + inOneLine(inner))
    .join(', ');
  return Array.isArray(value) ? `[${parts}]` : `{${parts && ` ${parts} `}}`;
}

const hasDescendants = (value: object): boolean =>
  'root' in value ||
  'children' in value ||
  (Array.isArray(value) && value.some((item) => isNested(item) && 'children' in item));

function write(
  lines: string[],
  indent: string,
  label: string,
  value: unknown,
  comma: string,
): void {
  const isVector = Array.isArray(value) && typeof value[0] === 'number';
  const line =
    isNested(value) && hasDescendants(value) ? undefined : label + inOneLine(value) + comma;
  // Deep nodes are allowed some width beyond their indent.
  if (
    line &&
    (!isNested(value) || isVector || line.length <= Math.max(lineWidth - indent.length, 60))
  ) {
    lines.push(indent + line);
    return;
  }
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const parts = partsOf(value as object);
  lines.push(indent + label + open);
  for (const [index, part] of parts.entries()) {
    write(lines, `${indent}  `, part[0], part[1], index < parts.length - 1 ? ',' : '');
  }
  lines.push(indent + close + comma);
}

/** Returns a scene as readable JSON. Vectors and short components take one line. */
export function formatScene(scene: Scene): string {
  const lines: string[] = [];
  write(lines, '', '', scene, '');
  return `${lines.join('\n')}\n`;
}
