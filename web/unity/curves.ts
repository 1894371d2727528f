/** Reads an animation clip as curves of one number or one reference each. */
import type { Field, UnityObject } from './objects.js';
import { eulerAngles } from './transforms.js';
import { classIds } from './unity-file.js';

export interface Key {
  time: number;
  value: number;
  inSlope: number;
  outSlope: number;
  /** Undefined for the usual third. */
  inWeight?: number;
  outWeight?: number;
}

export interface Binding {
  /** Names from the animated object down. */
  path: string;
  classId: number;
  script?: Field;
  /** A saved field, such as `m_Color.a`. */
  attribute: string;
}

export interface Curve extends Binding {
  keys: Key[];
  /** In place of `keys`, for a reference. */
  references?: { time: number; value: Field }[];
}

const weighted = { in: 1, out: 2 };

const inOrder = <Item extends { time: number }>(items: Item[]): Item[] =>
  items.filter(({ time }) => Number.isFinite(time)).sort((a, b) => a.time - b.time);

/** `axis` picks one part of a vector curve. */
function keysOf(curve: Field, axis?: string): Key[] {
  const keys = curve.at('m_Curve').list.map((key): Key => {
    const read = (name: string) => (axis ? key.at(name).at(axis) : key.at(name)).number() || 0;
    const mode = key.at('weightedMode').number();
    const weight = (name: string) => Math.min(Math.max(read(name), 0), 1);
    return {
      time: key.at('time').number(),
      value: read('value'),
      inSlope: read('inSlope'),
      outSlope: read('outSlope'),
      ...(mode & weighted.in && { inWeight: weight('inWeight') }),
      ...(mode & weighted.out && { outWeight: weight('outWeight') }),
    };
  });
  return inOrder(keys);
}

export const isStep = (from: Key, to: Key): boolean =>
  !Number.isFinite(from.outSlope) || !Number.isFinite(to.inSlope);

function hermite(from: Key, to: Key, u: number): number {
  if (isStep(from, to)) return from.value;
  const span = to.time - from.time;
  const ends = (2 * u ** 3 - 3 * u ** 2 + 1) * from.value + (3 * u ** 2 - 2 * u ** 3) * to.value;
  return ends + span * ((u ** 3 - 2 * u ** 2 + u) * from.outSlope + (u ** 3 - u ** 2) * to.inSlope);
}

const samplesInASegment = 8;

/** A quaternion's curves have no equal in angles, so they are sampled, and joined by lines. */
function anglesOf(curve: Field): Key[][] {
  const parts = [...'xyzw'].map((axis) => keysOf(curve, axis));
  const times = parts[0] ?? [];
  const samples = times.flatMap((key, index) => {
    const next = times[index + 1];
    return Array.from({ length: next ? samplesInASegment : 1 }, (_, step) => {
      const u = step / samplesInASegment;
      const quaternion = parts.map((keys) => {
        const [from, to = from] = keys.slice(index, index + 2) as [Key, Key?];
        return hermite(from, to, u);
      });
      const time = key.time + u * ((next ?? key).time - key.time);
      return { time, angles: eulerAngles(quaternion), holds: !!next && isStep(key, next) };
    });
  });
  return [0, 1, 2].map((axis) => {
    const keys: Key[] = [];
    for (const [index, { time, angles }] of samples.entries()) {
      const [last, angle] = [keys.at(-1), angles[axis] ?? 0];
      const value = last ? angle + 360 * Math.round((last.value - angle) / 360) : angle;
      const line = last && time > last.time ? (value - last.value) / (time - last.time) : 0;
      if (last) last.outSlope = samples[index - 1]?.holds ? Infinity : line;
      keys.push({ time, value, inSlope: line, outSlope: 0 });
    }
    return keys;
  });
}

const vectorCurves = {
  m_PositionCurves: 'm_LocalPosition',
  m_ScaleCurves: 'm_LocalScale',
  m_EulerCurves: 'localEulerAngles',
  m_RotationCurves: 'localEulerAngles',
};

const bindingOf = (item: Field): Binding => ({
  path: item.at('path').text,
  classId: item.at('classID').number(),
  script: item.at('script'),
  attribute: item.at('attribute').text.replace(/^(?:m_L|l)ocalEulerAngles\w*/, 'localEulerAngles'),
});

function read(clip: UnityObject): Curve[] {
  const vectors = Object.entries(vectorCurves).flatMap(([list, name]) =>
    clip.get(list).list.flatMap((item) => {
      const curve = item.at('curve');
      const axes =
        list === 'm_RotationCurves'
          ? anglesOf(curve)
          : [...'xyz'].map((axis) => keysOf(curve, axis));
      const binding = { path: item.at('path').text, classId: classIds.transform };
      return axes.map((keys, axis) => ({ ...binding, attribute: `${name}.${'xyz'[axis]}`, keys }));
    }),
  );
  const numbers = clip
    .get('m_FloatCurves')
    .list.map((item) => ({ ...bindingOf(item), keys: keysOf(item.at('curve')) }));
  const references = clip.get('m_PPtrCurves').list.map((item) => {
    const keys = item.at('curve').list.map((key) => ({
      time: key.at('time').number(),
      value: key.at('value'),
    }));
    return { ...bindingOf(item), keys: [], references: inOrder(keys) };
  });
  const all: Curve[] = [...vectors, ...numbers, ...references];
  return all.filter(({ keys, references = keys }) => references.length);
}

const known = new WeakMap<UnityObject, Curve[]>();

/** Hundreds of buttons may share one clip. */
export function curvesOf(clip: UnityObject): Curve[] {
  const curves = known.get(clip) ?? read(clip);
  known.set(clip, curves);
  return curves;
}
