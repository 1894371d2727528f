/** Writes a scene as JSON for people to read and to diff. */
import type { Scene } from '../index.js';

const lineWidth = 100;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

const partsOf = (value: object, write: (inner: unknown) => string): string[] =>
  Array.isArray(value)
    ? value.map(write)
    : Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${write(inner)}`);

function format(value: unknown, indent: string): string {
  if (!isNested(value)) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const inner = `${indent}  `;
  const parts = partsOf(value, (part) => format(part, inner));
  const width = parts.reduce((sum, part) => sum + part.length + 2, indent.length);
  const isVector = Array.isArray(value) && typeof value[0] === 'number';
  const isShort =
    width < lineWidth && !('children' in value) && !parts.some((part) => part.includes('\n'));
  if (!parts.length || isVector || (isShort && open === '['))
    return `${open}${parts.join(', ')}${close}`;
  if (isShort) return `{ ${parts.join(', ')} }`;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** Vectors, and components that are short, take one line. */
export const formatScene = (scene: Scene): string => `${format(scene, '')}\n`;
