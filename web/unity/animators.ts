/** Carries Animators and legacy Animations to the `animations` and `animator` of nodes. */

import { TenterError } from '../core/errors.js';
import { orError } from './attempts.js';
import { type Clip, convertClip, type Player, reachesCanvas } from './clips.js';
import { keyOf } from './components.js';
import {
  type Condition,
  type Controller,
  type Layer,
  type Parameter,
  readController,
  type State,
  type Transition,
} from './controllers.js';
import type { Importing, Json, NodeConversion } from './conversion.js';
import { type GameObject, isEnabled, type Part } from './hierarchy.js';
import { UniqueNames } from './names.js';
import type { Field, UnityObject } from './objects.js';
import { classIds } from './unity-file.js';
import { tidy } from './values.js';

/** The triggers that a control with the animation transition sets. */
const controlStates = ['Normal', 'Highlighted', 'Pressed', 'Selected', 'Disabled'];

/** For each trigger that a control sets in Unity, the ones that it sets here. */
function triggerAliases({ parts, node }: NodeConversion): Map<string, string[]> {
  const control = parts.find(
    (part) => (node[keyOf(part) ?? ''] as Json)?.transition === 'animation',
  );
  if (!control) return new Map();
  const aliases = new Map(controlStates.map((state): [string, string[]] => [state, []]));
  const triggers = control.object.get('m_AnimationTriggers');
  for (const state of controlStates) {
    // Before Unity 2019 a selected control looked highlighted.
    const isOld = state === 'Selected' && !triggers.at('m_SelectedTrigger').exists;
    const field = triggers.at(`m_${isOld ? 'Highlighted' : state}Trigger`);
    const saved = triggers.exists ? field.text : state;
    aliases.set(saved, [...(aliases.get(saved) ?? [saved]), state]);
  }
  return aliases;
}

/** All that one node plays. A root canvas may play for several objects above it. */
export class Playback {
  private readonly names = new UniqueNames();
  readonly clips = new Map<string, Clip>();
  readonly parameters = new Map<string, Parameter>();
  readonly states = new Set<string>();
  private readonly layers: Json[] = [];
  private autoplay: string | undefined;
  private isRunning = false;
  /** The Animators and Animations that it stands for, each with its default clip if it has one. */
  readonly sources = new Map<UnityObject, string | undefined>();

  constructor(readonly host: NodeConversion) {}

  private addClips(player: Player, clips: Iterable<UnityObject | undefined>, wrapMode?: number) {
    const names = new Map<UnityObject | undefined, string>();
    for (const clip of clips) {
      if (!clip || names.has(clip)) continue;
      const name = this.names.take(clip.get('m_Name').text || 'Clip');
      names.set(clip, name);
      this.clips.set(name, convertClip(player, clip, wrapMode));
    }
    return names;
  }

  private transitionOf(
    { from, to, saved }: Transition,
    conditions: Condition[],
    length: number,
  ): Json {
    const number = (key: string) => tidy(Math.min(Math.max(saved.get(key).number() || 0, 0), 1e6));
    const isInSeconds = saved.get('m_HasFixedDuration').flag();
    const duration = tidy(number('m_TransitionDuration') * (isInSeconds ? 1 : length));
    const offset = number('m_TransitionOffset');
    return {
      ...(from && { from: from.name }),
      to: to.name,
      ...(conditions.length && { conditions }),
      ...(saved.get('m_HasExitTime').flag() && { exitTime: number('m_ExitTime') }),
      ...(duration && { duration }),
      ...(offset && { offset }),
      ...(!from && saved.get('m_CanTransitionToSelf').flag(true) && { toSelf: true }),
      ...(duration && !saved.get('m_InterruptionSource').flag() && { interruptible: false }),
    };
  }

  private layerOf(
    layer: Layer,
    clipNames: Map<unknown, string>,
    aliases: Map<string, string[]>,
  ): Json {
    const lengthOf = ({ clip, speed }: State) =>
      (this.clips.get(clipNames.get(clip) ?? '')?.duration || 1) / (Math.abs(speed) || 1);
    const variantsOf = ({ conditions }: Transition): Condition[][] => {
      const index = conditions.findIndex(({ parameter }) => aliases.has(parameter));
      if (index < 0) return [conditions];
      return (aliases.get(conditions[index]?.parameter ?? '') ?? []).map((parameter) =>
        conditions.map((condition, at) => (at === index ? { parameter } : condition)),
      );
    };
    const states = layer.states.map(({ name, clip, speed, writeDefaults }) => [
      name,
      { ...(clip && { clip: clipNames.get(clip) }), ...(speed !== 1 && { speed }), writeDefaults },
    ]);
    const transitions = layer.transitions.flatMap((transition) =>
      variantsOf(transition).map((conditions) =>
        this.transitionOf(transition, conditions, lengthOf(transition.from ?? layer.defaultState)),
      ),
    );
    return {
      name: layer.name,
      ...(layer.weight !== 1 && { weight: layer.weight }),
      defaultState: layer.defaultState.name,
      states: Object.fromEntries(states),
      ...(transitions.length && { transitions }),
    };
  }

  addController(player: Player, part: Part, { parameters, layers }: Controller): void {
    const states = layers.flatMap((layer) => layer.states);
    const clipNames = this.addClips(
      player,
      states.map(({ clip }) => clip),
    );
    const all = player.owner === this.host.gameObject ? triggerAliases(this.host) : [];
    const aliases = new Map([...all].filter(([saved]) => parameters.get(saved) === 'trigger'));
    for (const [name, initial] of parameters) this.parameters.set(name, initial);
    for (const name of [...aliases.values()].flat()) this.parameters.set(name, 'trigger');
    for (const { name } of states) this.states.add(name);
    for (const layer of layers) this.layers.push(this.layerOf(layer, clipNames, aliases));
    this.isRunning ||= isEnabled(part);
    this.sources.set(part.object, undefined);
  }

  addLegacy(player: Player, part: Part, clips: (UnityObject | undefined)[]): void {
    const { object } = part;
    const first = this.addClips(player, clips, object.get('m_WrapMode').number()).get(clips[0]);
    if (isEnabled(part) && object.get('m_PlayAutomatically').flag(true)) this.autoplay ??= first;
    this.sources.set(object, first);
  }

  write(): void {
    const { host, layers, autoplay } = this;
    host.node.animations = { ...(autoplay && { autoplay }), clips: Object.fromEntries(this.clips) };
    if (!layers.length) return;
    const parameters = this.parameters.size && { parameters: Object.fromEntries(this.parameters) };
    host.node.animator = {
      ...(!this.isRunning && { enabled: false }),
      controller: { ...(parameters || {}), layers },
    };
  }
}

function playbackOf(host: NodeConversion): Playback {
  host.playback ??= new Playback(host);
  return host.playback;
}

function addAnimator(player: Player, part: Part): void {
  const { host, owner } = player;
  const field = part.object.get('m_Controller');
  const { asset } = field;
  if (owner !== host.gameObject) {
    const found = asset && orError(() => readController(host.project, asset));
    const states = found instanceof TenterError ? [] : found?.layers.flatMap((each) => each.states);
    if (!states?.some(({ clip }) => clip && reachesCanvas(player, clip))) return;
  }
  const controller = host.withAsset(field, (each) => readController(host.project, each));
  if (!controller?.layers.length) return;
  for (const problem of controller.problems) host.note('asset', problem);
  for (const loss of controller.losses) host.note('animation', loss);
  playbackOf(host).addController(player, part, controller);
}

function addAnimation(player: Player, part: Part): void {
  const { host, owner } = player;
  const isOwn = owner === host.gameObject;
  const clipAt = (field: Field): UnityObject | undefined => {
    const { asset } = field;
    const clip = asset ? orError(() => host.project.object(asset, 'animation clip')) : field.object;
    if (!(clip instanceof TenterError)) return clip;
    if (isOwn) host.note('asset', clip.message);
  };
  const clips = [part.object.get('m_Animation'), ...part.object.get('m_Animations').list].map(
    clipAt,
  );
  if (clips.some((clip) => clip && (isOwn || reachesCanvas(player, clip))))
    playbackOf(host).addLegacy(player, part, clips);
}

function addParts(host: NodeConversion, owner: GameObject): void {
  for (const part of owner.parts) {
    const { classId } = part.object;
    if (classId === classIds.animator) host.attempt(() => addAnimator({ owner, host }, part));
    if (classId === classIds.animation) host.attempt(() => addAnimation({ owner, host }, part));
  }
}

export function convertAnimation({ nodes }: Importing): void {
  for (const host of nodes.values()) {
    const { gameObject, scene } = host;
    const owners = gameObject === scene.root ? gameObject.lineage.reverse() : [gameObject];
    for (const owner of owners) addParts(host, owner);
    host.playback?.write();
  }
}
