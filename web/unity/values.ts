/** Carries one value from Unity's form to the scene format, by its entry in the property table. */
import type { Property } from '../../properties/declaration.js';
import { errors, largestNumber, limits } from '../../properties/limits.js';
import type { NodeConversion } from './conversion.js';
import type { Field } from './objects.js';

const sides = ['left', 'right', 'top', 'bottom'];

export const numbersIn = (
  field: Field,
  keys: Iterable<string>,
  absent: readonly number[] = [],
): number[] => [...keys].map((key, index) => field.at(key).number(absent[index]));

/** Undefined where the file has no value. */
export function readValue(
  at: NodeConversion,
  label: string,
  property: Property,
  field: Field,
): unknown {
  if (!field.exists) return undefined;
  switch (property.type) {
    case 'boolean':
      return field.flag(property.default);
    case 'integer':
    case 'number':
      return field.number(property.default);
    case 'enum':
      return property.of.values[field.number()] ?? field.text;
    case 'vector2':
      return numbersIn(field, 'xy', property.default);
    case 'vector4':
      return numbersIn(
        field,
        field.at('width').exists ? ['x', 'y', 'width', 'height'] : 'xyzw',
        property.default,
      );
    case 'color':
      return numbersIn(field, 'rgba', property.default);
    case 'padding':
      return numbersIn(field, ['m_Left', 'm_Right', 'm_Top', 'm_Bottom']);
    case 'string':
      return field.text;
    case 'node':
      return at.path(field, label);
    case 'sprite':
    case 'texture':
      return at.sprite(field, property.type);
    default:
      return undefined;
  }
}

const listOf = (value: unknown): number[] => (Array.isArray(value) ? value : [value as number]);

/** Drops the noise of 32-bit arithmetic about zero, and that of our own in the last digits. */
export const tidy = (value: number): number =>
  Math.abs(value) < 1e-7 ? 0 : Number.isInteger(value) ? value : Number(value.toPrecision(9));

/** A colour picked in whole steps of 255 is written as CSS. */
function colorOf(channels: number[]): string | number[] {
  const bytes = channels.map((channel) => Math.round(channel * 255));
  if (channels.some((channel, index) => Math.abs(channel * 255 - (bytes[index] ?? 0)) > 0.001))
    return channels;
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`.replace(
    /(?<=.{7})ff/,
    '',
  );
}

function writeNumbers(
  at: NodeConversion,
  label: string,
  property: Property,
  given: number[],
): unknown {
  const defaults = listOf('default' in property && property.default);
  const [min, max] = property.range ?? property.clamp ?? [-largestNumber, largestNumber];
  const numbers = given.map((value, index) => {
    if (Number.isNaN(value)) return defaults[index] ?? 0;
    const inRange = tidy(Math.min(Math.max(value, min), max));
    return property.type === 'integer' ? Math.round(inRange) : inRange;
  });
  // uGUI itself clamps colours, and the properties that the table clamps.
  const isClamped = property.type === 'color' || !!property.clamp;
  if (given.some((value) => Number.isNaN(value) || (!isClamped && (value < min || value > max)))) {
    at.note('setting', `${label} was ${given.join(', ')}, and became ${numbers.join(', ')}`);
  }
  if (numbers.every((value, index) => Math.abs(value - (defaults[index] ?? 0)) < 1e-6))
    return undefined;
  if (property.type === 'color') return colorOf(numbers);
  if (property.type !== 'padding') return numbers.length > 1 ? numbers : numbers[0];
  return Object.fromEntries(
    sides.map((side, index) => [side, numbers[index]]).filter(([, length]) => length),
  );
}

/** A value that a scene will take, or undefined for the default. */
export function writeValue(
  at: NodeConversion,
  label: string,
  property: Property,
  value: unknown,
): unknown {
  if (value === undefined) return undefined;
  if (typeof value === 'string' && value.length > limits.textLength) {
    at.note('setting', `${label} ${errors.textTooLong}, and was cut`);
    return value.slice(0, limits.textLength);
  }
  if (!('default' in property)) return (value as string | string[]).length ? value : undefined;
  if (property.type === 'enum' && !property.of.values.includes(value as string)) {
    at.note('setting', `${label} ${value} has no equivalent, and became ${property.default}`);
    return undefined;
  }
  if (property.type === 'enum' || property.type === 'boolean')
    return value === property.default ? undefined : value;
  return writeNumbers(at, label, property, listOf(value));
}
