/** Checks clips and flipbooks, and builds them in C as curves of one channel each. */

import { easings } from '../../properties/events.js';
import { largestNumber } from '../../properties/limits.js';
import {
  aBoolean,
  aLength,
  type Check,
  checkObject,
  isNumbers,
  isRecord,
  oneOf,
} from '../core/checks.js';
import type { Pointer } from '../core/exports.js';
import {
  TN_INTERPOLATION_EASED,
  TN_INTERPOLATION_HERMITE,
  TN_INTERPOLATION_STEP,
  TN_WRAP_LOOP,
  TN_WRAP_ONCE,
  TN_WRAP_PING_PONG,
} from '../generated/enums.js';
import { effects, type Field, keyedComponents, keyOf, nodeFields } from '../scene/schema.js';
import {
  aFilledList,
  aList,
  aNumberIn,
  anything,
  aString,
  type Compiled,
  type Compiler,
  refuse,
} from './compiled.js';
import type { Clip, Clips, Keyframe, Track } from './formats.js';
import { channelCounts } from './goals.js';

const steppedTypes = ['boolean', 'sprite', 'texture'];
const channelNames = [[...'xyzw'], [...'rgba'], ['left', 'bottom', 'right', 'top']];
const wraps = new Map<unknown, number>([
  [false, TN_WRAP_ONCE],
  [true, TN_WRAP_LOOP],
  ['pingPong', TN_WRAP_PING_PONG],
]);

const clipChecks = {
  duration: aLength,
  loop: { test: (v: unknown) => wraps.has(v), expected: 'true, false or pingPong' },
  tracks: aList,
  events: aList,
};
const trackChecks = { path: aString, property: aString, keys: aFilledList };
const eventChecks = { time: aLength, name: aString, data: anything };

const eachChannel = ({ test, expected }: Check, count: number): Check => ({
  test: (value) => test(value) || (isNumbers(value, count) && value.every(test)),
  expected: count > 1 ? `${expected}, or ${count} of them` : expected,
});

function keyChecks(count: number): Record<string, Check> {
  const slope = eachChannel(aNumberIn(-largestNumber, largestNumber), count);
  const weight = eachChannel(aNumberIn(0, 1), count);
  const handles = { inSlope: slope, outSlope: slope, inWeight: weight, outWeight: weight };
  return { time: aLength, value: anything, step: aBoolean, ease: oneOf(...easings), ...handles };
}

interface Target {
  key: number;
  field: Field;
  channels: number[];
}

function targetOf(property: string, place: string): Target {
  const [, index, rest = ''] = /^(?:effects\.(\d)\.)?(.*)$/s.exec(property) as string[];
  const names = rest.split('.');
  const component = (index ? effects : keyedComponents).get(names[0] as string);
  const fields = component?.fields ?? (index ? undefined : nodeFields);
  if (component) names.shift();
  const whole = fields?.get(names.join('.'));
  const field = whole ?? fields?.get(names.slice(0, -1).join('.'));
  const count = channelCounts[field?.type ?? ''] ?? 1;
  const channel = Math.max(...channelNames.map((each) => each.indexOf(names.at(-1) as string)));
  if (!field || !(whole || (count > 1 && channel >= 0 && channel < count)))
    refuse(place, property, 'a property such as "rotation", "offset.x" or "image.color.a"');
  if (field.isRequest || !(field.type in channelCounts || steppedTypes.includes(field.type)))
    refuse(place, property, 'a stored number, vector, colour, boolean or sprite');
  const channels = whole ? [0, 1, 2, 3].slice(0, count) : [channel];
  return { key: keyOf(field, Number(index ?? 0)), field, channels };
}

/** A number for each channel. A sprite's is its address. */
function numbersOf(
  compiled: Compiled,
  node: Pointer,
  { field, channels }: Target,
  value: unknown,
  place: string,
): readonly number[] {
  if (field.type === 'boolean') {
    return typeof value === 'boolean' ? [Number(value)] : refuse(place, value, aBoolean.expected);
  }
  if (steppedTypes.includes(field.type)) return [compiled.sprite(node, value, place)];
  const [min, max] = (field.detail ?? [-largestNumber, largestNumber]) as [number, number];
  const isColor = field.type === 'color' && channels.length > 1;
  const isUniform = channels.length === 1 || field.type === 'corners' || field.type === 'padding';
  let numbers = value;
  if (isColor && typeof value === 'string') numbers = compiled.world.parseColor(value);
  if (isUniform && typeof value === 'number') numbers = channels.map(() => value);
  const { test, expected } = aNumberIn(min, max);
  if (isNumbers(numbers, channels.length) && numbers.every(test)) return numbers;
  const several = `${isColor ? 'a CSS colour, or ' : ''}${channels.length} numbers, each ${expected}`;
  return refuse(place, value, channels.length > 1 ? several : expected);
}

function addTrack(compiled: Compiled, node: Pointer, track: Track, place: string): void {
  const { world, pointer } = compiled;
  const { path = '', property, keys } = track;
  const target = targetOf(property, `${place}.property`);
  const values = keys.map(({ value, time }, index) => {
    const earliest = keys[index - 1]?.time ?? 0;
    if (time < earliest) refuse(`${place}.keys[${index}].time`, time, `${earliest} or later`);
    return numbersOf(compiled, node, target, value, `${place}.keys[${index}].value`);
  });
  const isSprite = target.field.type === 'sprite' || target.field.type === 'texture';
  for (const [at, channel] of target.channels.entries()) {
    const own = (given: Keyframe['inSlope']) => (typeof given === 'object' ? given[at] : given);
    const valueAt = (index: number) => values[index]?.[at] as number;
    const lineFrom = (index: number): number => {
      const span = (keys[index + 1]?.time as number) - (keys[index]?.time as number);
      return span > 1e-9 ? (valueAt(index + 1) - valueAt(index)) / span : 0;
    };
    const length = world.encode(path);
    compiled.need(world.exports.addCurve(pointer, world.encoded, length, target.key, channel));
    compiled.places.push(`${place} (${path ? `${path}: ` : ''}${property})`);
    for (const [index, key] of keys.entries()) {
      const added = world.exports.addKeyframe(
        pointer,
        key.time,
        valueAt(index),
        isSprite ? valueAt(index) : 0,
        key.step
          ? TN_INTERPOLATION_STEP
          : key.ease
            ? TN_INTERPOLATION_EASED
            : TN_INTERPOLATION_HERMITE,
        easings.indexOf(key.ease ?? 'linear'),
        own(key.inSlope) ?? lineFrom(index - 1),
        own(key.outSlope) ?? lineFrom(index),
        (key.outWeight ?? keys[index + 1]?.inWeight) !== undefined,
        own(key.inWeight) ?? 1 / 3,
        own(key.outWeight) ?? 1 / 3,
      );
      compiled.need(added);
    }
  }
}

/** Gives the time of its last key or event. */
function checkClip(clip: Clip, place: string): number {
  checkObject(clip, `${place}.`, clipChecks);
  let last = 0;
  for (const [index, track] of (clip.tracks ?? []).entries()) {
    const prefix = `${place}.tracks[${index}].`;
    checkObject(track, prefix, trackChecks, ['property', 'keys']);
    const checks = keyChecks(targetOf(track.property, `${prefix}property`).channels.length);
    for (const [at, key] of track.keys.entries()) {
      checkObject(key, `${prefix}keys[${at}].`, checks, ['time']);
      last = Math.max(last, key.time);
    }
  }
  const checks = { ...eventChecks, time: aNumberIn(0, clip.duration ?? 1e6) };
  for (const [index, event] of (clip.events ?? []).entries()) {
    checkObject(event, `${place}.events[${index}].`, checks, ['time', 'name']);
    last = Math.max(last, event.time);
  }
  return last;
}

export const compileClips: Compiler = (compiled, node, label) => {
  const { world, json } = compiled;
  if (!isRecord(json)) refuse(label, json, 'an object of clips by name');
  compiled.pointer = compiled.need(world.exports.createClips());
  for (const [name, clip] of Object.entries(json as Clips)) {
    const last = checkClip(clip, `${label}.${name}`);
    const { duration = last, loop = false, tracks = [], events = [] } = clip;
    const length = world.encode(name);
    compiled.need(
      world.exports.addClip(
        compiled.pointer,
        world.encoded,
        length,
        duration,
        wraps.get(loop) as number,
      ),
    );
    compiled.names.push(name);
    for (const [index, track] of tracks.entries())
      addTrack(compiled, node, track, `${label}.${name}.tracks[${index}]`);
    for (const event of [...events].sort((a, b) => a.time - b.time)) {
      const id = compiled.events.push(event) - 1;
      compiled.need(world.exports.addClipEvent(compiled.pointer, event.time, id));
    }
  }
};

/** The sprites become the keys of one curve. */
export const compileFlipbook: Compiler = (compiled, node, label) => {
  const { world, json } = compiled;
  if (!Array.isArray(json)) refuse(label, json, 'an array of sprite names');
  const { exports } = world;
  const pointer = compiled.need(exports.createClips());
  compiled.pointer = pointer;
  compiled.need(exports.addClip(pointer, world.encoded, 0, 0, 0));
  compiled.need(exports.addCurve(pointer, world.encoded, 0, targetOf('image.sprite', '').key, 0));
  for (const [index, name] of json.entries()) {
    const sprite = compiled.sprite(node, name, `${label}[${index}]`);
    compiled.need(exports.addKeyframe(pointer, index, 0, sprite, 0, 0, 0, 0, false, 0, 0));
  }
};
