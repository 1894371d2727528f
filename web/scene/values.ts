/** Carries one property's value between JavaScript and C. C checks ranges; this checks types. */

import { errors, largestNumber, limits } from '../../properties/limits.js';
import { isTextureSource } from '../assets/textures.js';
import { isNumbers, isRecord } from '../core/checks.js';
import { reasonFor, show, type TenterError, unexpected, unknownKey } from '../core/errors.js';
import type { Key, Pointer, Status } from '../core/exports.js';
import { componentHooks } from '../core/features.js';
import {
  TN_ERROR_OUT_OF_RANGE as outOfRange,
  TN_ERROR_TEXT_TOO_LONG as textTooLong,
  TN_ERROR_WRONG_TYPE as wrongType,
} from '../generated/enums.js';
import { absentFields } from '../generated/table.js';
import { parseColor } from './color.js';
import { type Field, type FieldType, nodeField } from './schema.js';
import type { World } from './world.js';

export interface Codec {
  write(world: World, node: Pointer, key: Key, value: unknown, field: Field): Status;
  /** The node must have the component. */
  read(world: World, node: Pointer, key: Key, field: Field): unknown;
  expected(field: Field, world: World): string;
}

export const hooksOf = ({ path }: Field) => componentHooks[path[0] as string];

function range({ detail, type }: Field): string {
  const [min, max] = detail ?? [-largestNumber, largestNumber];
  const isWide = type !== 'integer' && !detail;
  return isWide ? `(finite, within ±${largestNumber.toExponential()})` : `from ${min} to ${max}`;
}

const writeOne = (world: World, node: Pointer, key: Key, value: number): Status =>
  world.exports.setNumbers(node, key, value, 0, 0, 0);

const writeList = (world: World, node: Pointer, key: Key, list: unknown, count: number): Status =>
  isNumbers(list, count)
    ? world.exports.setNumbers(node, key, list[0] ?? 0, list[1] ?? 0, list[2] ?? 0, list[3] ?? 0)
    : wrongType;

function readOne(world: World, node: Pointer, key: Key): number {
  world.exports.getNumbers(node, key);
  return world.numbers[0] as number;
}

function readList(world: World, node: Pointer, key: Key, count: number): readonly number[] {
  world.exports.getNumbers(node, key);
  return world.results(count);
}

const scalar = (noun: string): Codec => ({
  write: (world, node, key, value) =>
    typeof value === 'number' ? writeOne(world, node, key, value) : wrongType,
  read: readOne,
  expected: (field) => `${noun} ${range(field)}`,
});

const list = (count: number, noun: string): Codec => ({
  write: (world, node, key, value) => writeList(world, node, key, value, count),
  read: (world, node, key) => readList(world, node, key, count),
  expected: (field) => `${noun} ${range(field)}`,
});

const sides = ['left', 'bottom', 'right', 'top'];

const padding: Codec = {
  write(world, node, key, value, field) {
    if (typeof value === 'number') return writeList(world, node, key, Array(4).fill(value), 4);
    if (!isRecord(value)) return wrongType;
    for (const side of Object.keys(value)) {
      const label = `${field.label}.${side}`;
      if (!sides.includes(side)) throw world.errorAt(node, unknownKey(label, sides));
      if (value[side] !== undefined && !Number.isFinite(value[side])) {
        throw world.errorAt(node, unexpected(label, value[side], 'a finite number'));
      }
    }
    const values = sides.map((side) => value[side] ?? 0);
    return writeList(world, node, key, values, 4);
  },
  read(world, node, key) {
    const [left, bottom, right, top] = readList(world, node, key, 4);
    return Object.freeze({ left, right, top, bottom });
  },
  expected: (field) => `a number or { left, right, top, bottom } ${range(field)}`,
};

export const assetAt = (world: World, node: Pointer, key: Key): Pointer =>
  world.word(world.exports.addressOf(node, key));

const named = (kind: 'sprites' | 'fonts'): Codec => ({
  write(world, node, key, value) {
    if (value === null) return world.exports.setAsset(node, key, 0);
    const asset = typeof value === 'string' && world.libraries.find(node, kind, value);
    return asset ? world.exports.setAsset(node, key, asset.pointer) : wrongType;
  },
  read: (world, node, key) => world.libraries.assets.get(assetAt(world, node, key))?.name ?? null,
  expected(_, world) {
    const names = world.libraries.names(kind);
    const known = names.length ? `: ${show(names)}` : ', but there are none';
    return `null or the name of one of the scene's ${kind}${known}`;
  },
});

const sprite = named('sprites');

const texture: Codec = {
  write(world, node, key, value, field) {
    if (!isTextureSource(value)) return sprite.write(world, node, key, value, field);
    const live = world.textures.follow(value);
    if (live < 0) return -live;
    const status = world.exports.setAsset(node, key, live);
    world.exports.release(live);
    return status;
  },
  read: (world, node, key, field) =>
    world.textures.followed(assetAt(world, node, key)) ?? sprite.read(world, node, key, field),
  expected: (field, world) => `an image, bitmap, canvas or video, ${sprite.expected(field, world)}`,
};

const reference: Codec = {
  write(world, node, key, value, field) {
    const isPath = typeof value === 'string';
    if (isPath && world.laterWrites) {
      world.laterWrites.push(() => writeField(world, node, key, field, value));
      return 0;
    }
    const length = isPath ? world.encode(value) : 0;
    const other = isPath ? world.exports.find(node, world.encoded, length) : world.pointerOf(value);
    return other || value === null ? world.exports.setReference(node, key, other) : wrongType;
  },
  read: (world, node, key) => world.optionalHandle(world.exports.getReference(node, key)),
  expected: () => 'null, a live node, or a path that leads to one from this node',
};

const string: Codec = {
  write(world, node, key, value, field) {
    if (typeof value !== 'string') return wrongType;
    // A character is at most two code units, so this much need not be copied to be refused.
    if (value.length > limits.textLength * 2) return textTooLong;
    if (field.label === 'image.src') world.pictures.prefetch(node, value);
    hooksOf(field)?.beforeWriting?.(world, node, field, value);
    const length = world.encode(value);
    return world.exports.setString(node, key, world.encoded, length);
  },
  read: (world, node, key) => world.stringAt(world.exports.addressOf(node, key)),
  expected: () => 'a string',
};

/** C holds them in one string, each ended by a zero. */
const strings: Codec = {
  write(world, node, key, value, field) {
    const isOption = (item: unknown) => isRecord(item) && Object.keys(item).join() === 'text';
    const texts =
      Array.isArray(value) && Array.from(value, (item) => (isOption(item) ? item.text : item));
    if (!texts || texts.some((text) => typeof text !== 'string' || text.includes('\0')))
      return wrongType;
    return string.write(world, node, key, texts.map((text) => `${text}\0`).join(''), field);
  },
  read: (world, node, key, field) =>
    Object.freeze(`${string.read(world, node, key, field)}`.split('\0').slice(0, -1)),
  expected: () => 'an array of strings, none with a zero character',
};

/** Empty for null, and undefined for what JSON cannot hold. */
export function jsonText(value: unknown): string | undefined {
  try {
    return value === null ? '' : JSON.stringify(value);
  } catch {
    return undefined;
  }
}

export const plainJson: Codec = {
  write(world, node, key, value, field) {
    return string.write(world, node, key, jsonText(value), field);
  },
  read(world, node, key, field) {
    const text = `${string.read(world, node, key, field) || null}`;
    try {
      return JSON.parse(text, (_, part) => Object.freeze(part));
    } catch {
      throw world.errorAt(node, unexpected(field.label, text, 'JSON')); // C can write any string
    }
  },
  expected: () => 'a value that JSON can hold',
};

const json: Codec = {
  ...plainJson,
  write: (world, node, key, value, field) =>
    (hooksOf(field)?.json?.write ?? plainJson.write)(world, node, key, value, field),
  read: (world, node, key, field) =>
    (hooksOf(field)?.json?.read ?? plainJson.read)(world, node, key, field),
};

export const codecs: Record<FieldType, Codec> = {
  boolean: {
    write(world, node, key, value, field) {
      if (typeof value !== 'boolean') return wrongType;
      hooksOf(field)?.beforeWriting?.(world, node, field, value);
      return writeOne(world, node, key, value ? 1 : 0);
    },
    read: (world, node, key) => readOne(world, node, key) !== 0,
    expected: () => 'true or false',
  },
  integer: scalar('a whole number'),
  number: scalar('a number'),
  enum: {
    write: (world, node, key, value, { detail }) =>
      writeOne(world, node, key, (detail as readonly unknown[]).indexOf(value)),
    read: (world, node, key, { detail }) => detail?.[readOne(world, node, key)],
    expected: ({ detail }) => `one of ${detail?.join(', ')}`,
  },
  vector2: list(2, 'two numbers [x, y]'),
  vector4: list(4, 'four numbers'),
  corners: {
    ...list(4, 'a number, or four,'),
    write: (world, node, key, value) =>
      writeList(world, node, key, typeof value === 'number' ? Array(4).fill(value) : value, 4),
  },
  color: {
    ...list(4, 'a CSS colour, or [r, g, b, a]'),
    write: (world, node, key, value) =>
      writeList(world, node, key, typeof value === 'string' ? parseColor(value) : value, 4),
  },
  padding,
  string,
  strings,
  json,
  node: reference,
  sprite,
  font: named('fonts'),
  texture,
};

/** Half-way through an edit, it is not yet known whether the field is a password. */
export const mayBeSecret = ({ label }: Field): boolean => label === 'inputField.text';

export function refusal(
  world: World,
  node: Pointer,
  field: Field,
  value: unknown,
  status: Status,
): TenterError {
  if (status === wrongType && mayBeSecret(field))
    return world.errorAt(node, `${field.label} has the type ${typeof value}; expected a string`);
  if (status === outOfRange && absentFields.includes(field.label))
    return world.errorAt(node, `${field.label} ${errors.notInBuild}`);
  const message =
    status === wrongType || status === outOfRange
      ? unexpected(field.label, value, codecs[field.type].expected(field, world))
      : `${field.label} ${reasonFor(status)}`;
  return world.errorAt(node, message);
}

export function writeField(
  world: World,
  node: Pointer,
  key: Key,
  field: Field,
  value: unknown,
): void {
  const status = codecs[field.type].write(world, node, key, value, field);
  if (status) throw refusal(world, node, field, value, status);
}

/** `corner` is 0 for offsetMin and 1 for offsetMax. */
export function writeOffset(world: World, node: Pointer, corner: number, value: unknown): void {
  const status = isNumbers(value, 2)
    ? world.exports.setOffset(node, corner, value[0] ?? 0, value[1] ?? 0)
    : wrongType;
  if (!status) return;
  const label = corner ? 'offsetMax' : 'offsetMin';
  const field = { ...nodeField('sizeDelta'), label };
  throw refusal(world, node, field, value, status);
}
