/** Converts an animation clip for the node that will play it. */
import { largestNumber } from '../../properties/limits.js';
import { type Target, targetOf } from './bindings.js';
import type { Json, NodeConversion } from './conversion.js';
import { type Curve, curvesOf, isStep, type Key } from './curves.js';
import type { GameObject } from './hierarchy.js';
import type { UnityObject } from './objects.js';
import { tidy } from './values.js';

export interface Clip {
  duration: number;
  loop?: true | 'pingPong';
  tracks: Json[];
  events?: { time: number; name: string; data: Json }[];
}

/** `owner` has the Animator or Animation, and `host` is its node, or a root canvas below it. */
export interface Player {
  owner: GameObject;
  host: NodeConversion;
}

/** A name may itself hold a slash. */
function objectAt(from: GameObject, path: string): GameObject | undefined {
  if (!path) return from;
  for (const child of from.children) {
    const found =
      `${path}/`.startsWith(`${child.name}/`) && objectAt(child, path.slice(child.name.length + 1));
    if (found) return found;
  }
  return undefined;
}

/** Leaves out what the runtime takes for granted: the slopes of a straight line. */
function segmentOf(from: Key, to: Key, scale: number): [out: Json, into: Json] {
  if (isStep(from, to)) return [{ step: true }, {}];
  const line = (to.value - from.value) / (to.time - from.time);
  const slope = (name: string, value: number): Json =>
    Math.abs(value - line) <= 1e-6 * Math.abs(line) ? {} : { [name]: inRange(value * scale) };
  const weight = (name: string, value?: number): Json =>
    value === undefined ? {} : { [name]: value };
  return [
    { ...slope('outSlope', from.outSlope), ...weight('outWeight', from.outWeight) },
    { ...slope('inSlope', to.inSlope), ...weight('inWeight', to.inWeight) },
  ];
}

const inRange = (
  value: number,
  [min, max]: readonly [number, number] = [-largestNumber, largestNumber],
) => tidy(Math.min(Math.max(value, min), max));

const timeOf = (time: number): number => inRange(time, [0, 1e6]);

function keysFor(at: NodeConversion, { keys, references }: Curve, target: Target): Json[] {
  const { property, scale = 1, shift = 0 } = target;
  if (references) {
    const kind = property.type === 'texture' ? 'texture' : 'sprite';
    return references.map(({ time, value }) => ({
      time: timeOf(time),
      value: at.sprite(value, kind) ?? null,
    }));
  }
  if (property.type === 'boolean')
    return keys.map(({ time, value }) => ({ time: timeOf(time), value: value !== 0 }));
  const segments = keys.slice(1).map((key, index) => segmentOf(keys[index] as Key, key, scale));
  const written = keys.map(({ time, value }, index) => {
    const fitted = inRange(value * scale + shift, property.range ?? property.clamp);
    return {
      time: timeOf(time),
      value: property.type === 'integer' ? Math.round(fitted) : fitted,
      ...segments[index - 1]?.[1],
      ...segments[index]?.[0],
    };
  });
  const isConstant = written.every(
    (key) => key.value === written[0]?.value && Object.keys(key).length === 2,
  );
  return isConstant ? written.slice(0, 1) : written;
}

function trackOf({ owner, host }: Player, curve: Curve, clipName: string): Json[] {
  const { nodes, paths } = host.scene.importing;
  const object = objectAt(owner, curve.path);
  const at = object && nodes.get(object);
  const leaveOut = (why: string) => {
    const place = curve.path ? ` of ${curve.path}` : '';
    host.note(
      'animation',
      `${clipName}: the curve ${curve.attribute.replace(/\.[rgba]$/, '')}${place} was left out, as ${why}`,
    );
    return [];
  };
  if (at?.scene !== host.scene) {
    // What an Animator above the canvas does elsewhere is not this canvas's concern.
    if (owner !== host.gameObject && !object?.lineage.includes(host.gameObject)) return [];
    return leaveOut(object ? 'that object is not UI' : 'there is no such object');
  }
  const target = targetOf(at, curve, host);
  if (typeof target !== 'object') return target ? leaveOut(target) : [];
  const path = paths.between(host.gameObject, object);
  const property = target.channel ? `${target.name}.${target.channel}` : target.name;
  return [{ ...(path !== '.' && { path }), property, keys: keysFor(at, curve, target) }];
}

const wrapModes: Record<number, Clip['loop']> = { 2: true, 4: 'pingPong' };

function eventsOf(clip: UnityObject): NonNullable<Clip['events']> {
  return clip
    .get('m_Events')
    .list.filter((event) => event.at('functionName').text)
    .map((event) => ({
      time: timeOf(event.at('time').number() || 0),
      name: event.at('functionName').text,
      data: {
        stringParameter: event.at('data').text,
        floatParameter: inRange(event.at('floatParameter').number() || 0),
        intParameter: inRange(event.at('intParameter').number() || 0),
      },
    }))
    .sort((a, b) => a.time - b.time);
}

/** Whether any curve of the clip reaches the host's canvas. */
export const reachesCanvas = ({ owner, host }: Player, clip: UnityObject): boolean =>
  curvesOf(clip).some(({ path }) => objectAt(owner, path)?.lineage.includes(host.gameObject));

/** `wrapMode` is that of a legacy Animation, for a clip that has none of its own. */
export function convertClip(player: Player, clip: UnityObject, wrapMode = 0): Clip {
  const [name, curves, events] = [clip.get('m_Name').text, curvesOf(clip), eventsOf(clip)];
  if (clip.get('m_CompressedRotationCurves').list.length)
    player.host.note('animation', `${name}: compressed rotation curves were left out`);
  const isLegacy = clip.get('m_Legacy').flag() || clip.get('m_AnimationType').number() === 1;
  const settings = clip.get('m_AnimationClipSettings');
  const lastTime = [
    ...curves.map(({ keys, references = keys }) => references.at(-1)),
    events.at(-1),
  ]
    .map((key) => key?.time ?? 0)
    .reduce((a, b) => Math.max(a, b));
  const loop = isLegacy
    ? wrapModes[clip.get('m_WrapMode').number() || wrapMode]
    : settings.at('m_LoopTime').flag() || undefined;
  if (settings.at('m_CycleOffset').flag())
    player.host.note('animation', `${name}: the cycle offset was left out`);
  return {
    duration: timeOf((isLegacy ? lastTime : settings.at('m_StopTime').number(lastTime)) || 0),
    ...(loop && { loop }),
    tracks: curves.flatMap((curve) => trackOf(player, curve, name)),
    ...(events.length && { events }),
  };
}
