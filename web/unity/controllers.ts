/** Reads an Animator controller as flat layers of states and transitions. */
import { TenterError } from '../core/errors.js';
import { UniqueNames } from './names.js';
import type { AssetReference, Field, UnityObject } from './objects.js';
import type { Project } from './project.js';

export type Parameter = boolean | number | 'trigger';

export interface Condition {
  parameter: string;
  [test: string]: string | number | boolean;
}

export interface State {
  name: string;
  clip: UnityObject | undefined;
  speed: number;
  writeDefaults: boolean;
}

export interface Transition {
  /** Undefined for Any State. */
  from: State | undefined;
  to: State;
  conditions: Condition[];
  saved: UnityObject;
}

export interface Layer {
  name: string;
  weight: number;
  defaultState: State;
  states: State[];
  transitions: Transition[];
}

export interface Controller {
  parameters: Map<string, Parameter>;
  layers: Layer[];
  /** What was left out. */
  losses: Set<string>;
  /** The clips that could not be read. */
  problems: Set<string>;
}

const classes = { clip: 74, blendTree: 206, override: 221 };
const deepest = 32;

const tests: Record<number, string> = { 3: 'greater', 4: 'less', 6: 'equals', 7: 'notEquals' };

function parameterOf(saved: Field): Parameter {
  const type = saved.at('m_Type').number();
  if (type === 9) return 'trigger';
  if (type === 4) return saved.at('m_DefaultBool').flag();
  return saved.at(type === 3 ? 'm_DefaultInt' : 'm_DefaultFloat').number() || 0;
}

const objectsIn = (list: Field, key?: string): UnityObject[] =>
  list.list.flatMap((item) => (key ? item.at(key) : item).object ?? []);

/** A muted transition never fires, and a solo one silences the others of its list. */
function audible(list: Field): UnityObject[] {
  const all = objectsIn(list).filter((each) => !each.get('m_Mute').flag());
  const solos = all.filter((each) => each.get('m_Solo').flag());
  return solos.length ? solos : all;
}

/** A state, and the conditions that were met on the way to it. */
type Way = [State, Condition[]];

class LayerReader {
  private readonly names = new UniqueNames();
  readonly states = new Map<UnityObject | undefined, State>();
  /** The machine that holds each state and each inner machine. */
  private readonly holders = new Map<UnityObject, UnityObject | undefined>();
  readonly machines: UnityObject[] = [];

  constructor(
    private readonly controller: Controller,
    private readonly clipOf: (motion: Field) => UnityObject | undefined,
    top: UnityObject,
  ) {
    this.holders.set(top, undefined);
    this.machines.push(top);
    for (const machine of this.machines) {
      for (const state of objectsIn(machine.get('m_ChildStates'), 'm_State')) {
        this.holders.set(state, machine);
        this.states.set(state, this.stateOf(state));
      }
      for (const inner of objectsIn(machine.get('m_ChildStateMachines'), 'm_StateMachine')) {
        if (this.holders.has(inner)) continue;
        this.holders.set(inner, machine);
        this.machines.push(inner);
      }
    }
  }

  private stateOf(saved: UnityObject): State {
    const { parameters, losses } = this.controller;
    const name = this.names.take(saved.get('m_Name').text || 'State');
    const isScaled = saved.get('m_SpeedParameterActive').flag();
    const factor = isScaled ? Number(parameters.get(saved.get('m_SpeedParameter').text)) : 1;
    if (isScaled) losses.add(`the speed of ${name} stays at its parameter's default`);
    if (saved.get('m_TimeParameterActive').flag())
      losses.add(`the Motion Time of ${name} was left out`);
    if (saved.get('m_CycleOffset').flag()) losses.add(`the cycle offset of ${name} was left out`);
    if (saved.get('m_StateMachineBehaviours').list.length)
      losses.add(`the behaviour scripts of ${name} were left out`);
    return {
      name,
      clip: this.clipOf(saved.get('m_Motion')),
      speed: saved.get('m_Speed').number(1) * factor || 0,
      writeDefaults: saved.get('m_WriteDefaultValues').flag(true),
    };
  }

  /** Undefined if one names a parameter that is not there, and so can never hold. */
  private conditionsOf(transition: UnityObject): Condition[] | undefined {
    const conditions: Condition[] = [];
    for (const saved of transition.get('m_Conditions').list) {
      const [parameter, mode] = [
        saved.at('m_ConditionEvent').text,
        saved.at('m_ConditionMode').number(),
      ];
      const initial = this.controller.parameters.get(parameter);
      const test = typeof initial === 'number' && tests[mode];
      if (initial === 'trigger') conditions.push({ parameter });
      else if (typeof initial === 'boolean') conditions.push({ parameter, equals: mode !== 2 });
      else if (test)
        conditions.push({ parameter, [test]: saved.at('m_EventTreshold').number() || 0 });
      else {
        this.controller.losses.add(
          `a transition on the unknown parameter ${parameter} was left out`,
        );
        return undefined;
      }
    }
    return conditions;
  }

  enter(machine: UnityObject, depth = 0): Way[] {
    const state = this.states.get(machine.get('m_DefaultState').object);
    const chosen = this.follow(machine.get('m_EntryTransitions'), machine, depth);
    return state ? [...chosen, [state, []]] : chosen;
  }

  /** The outer machine says where to go. Failing that, it is entered again. */
  private leave(machine: UnityObject, depth: number): Way[] {
    const outer = this.holders.get(machine);
    const own = outer
      ?.get('m_StateMachineTransitions')
      .list.find((pair) => pair.at('first').object === machine);
    const chosen = outer && own ? this.follow(own.at('second'), outer, depth) : [];
    return [...chosen, ...this.enter(outer ?? machine, depth)];
  }

  private follow(list: Field, machine: UnityObject, depth: number): Way[] {
    return audible(list).flatMap((transition) => this.waysOf(transition, machine, depth + 1));
  }

  /** Machines can lead to one another in a ring, so the work of one layer is bounded. */
  private steps = 100_000;

  private waysOf(transition: UnityObject, machine: UnityObject, depth = 0): Way[] {
    const conditions = depth < deepest && this.steps-- > 0 && this.conditionsOf(transition);
    if (!conditions) return [];
    const state = this.states.get(transition.get('m_DstState').object);
    const inner = transition.get('m_DstStateMachine').object;
    if (state) return [[state, conditions]];
    const isExit = transition.get('m_IsExit').flag();
    const ways = inner ? this.enter(inner, depth) : isExit ? this.leave(machine, depth) : [];
    const last = ways.findIndex(([, more]) => !more.length);
    return ways.slice(0, last + 1 || deepest).map(([to, more]) => [to, [...conditions, ...more]]);
  }

  transitionsFrom(from: State | undefined, list: Field, machine: UnityObject): Transition[] {
    return audible(list).flatMap((saved) =>
      this.waysOf(saved, machine)
        .filter(([, conditions]) => conditions.length || saved.get('m_HasExitTime').flag())
        .map(([to, conditions]) => ({ from, to, conditions, saved })),
    );
  }

  get transitions(): Transition[] {
    const fromAny = this.machines.flatMap((machine) =>
      this.transitionsFrom(undefined, machine.get('m_AnyStateTransitions'), machine),
    );
    const own = [...this.holders].flatMap(([saved, machine]) => {
      const state = this.states.get(saved);
      return state && machine
        ? this.transitionsFrom(state, saved.get('m_Transitions'), machine)
        : [];
    });
    return [...fromAny, ...own];
  }
}

function holdsAtFirst({ parameters }: Controller, { parameter, ...test }: Condition): boolean {
  const value = parameters.get(parameter);
  if ('equals' in test) return value === test.equals;
  if ('notEquals' in test) return value !== test.notEquals;
  return Number(value) > Number(test.greater) || Number(value) < Number(test.less);
}

class ControllerReader {
  readonly controller: Controller = {
    parameters: new Map(),
    layers: [],
    losses: new Set(),
    problems: new Set(),
  };
  /** From each original clip to the one that replaces it. */
  private readonly swaps = new Map<UnityObject | undefined, Field>();

  constructor(private readonly project: Project) {}

  private resolve({ asset, object }: Field): UnityObject | undefined {
    try {
      return asset ? this.project.object(asset, 'animation clip') : object;
    } catch (error) {
      if (!(error instanceof TenterError)) throw error;
      this.controller.problems.add(error.message);
      return undefined;
    }
  }

  private readonly clipOf = (field: Field, depth = 0): UnityObject | undefined => {
    const motion = this.resolve(field);
    if (motion?.classId === classes.blendTree && depth < deepest) {
      const name = motion.get('m_Name').text;
      this.controller.losses.add(`the blend tree ${name} plays only its first clip`);
      const [first] = motion.get('m_Childs').list;
      return first && this.clipOf(first.at('m_Motion'), depth + 1);
    }
    const swap = this.swaps.get(motion);
    const clip = swap ? this.resolve(swap) : motion;
    return clip?.classId === classes.clip ? clip : undefined;
  };

  private addLayer(saved: Field, isBase: boolean): void {
    const { controller } = this;
    const [name, top] = [saved.at('m_Name').text, saved.at('m_StateMachine').object];
    const isAdditive = !isBase && saved.at('m_BlendingMode').flag();
    if (isAdditive || saved.at('m_SyncedLayerIndex').number(-1) >= 0) {
      controller.losses.add(`the ${isAdditive ? 'additive' : 'synced'} layer ${name} was left out`);
      return;
    }
    if (!top) return;
    if (saved.at('m_Mask').fileId)
      controller.losses.add(`the mask of the layer ${name} was left out`);
    const reader = new LayerReader(controller, this.clipOf, top);
    const states = [...reader.states.values()];
    const [defaultState = states[0]] =
      reader.enter(top).find(([, all]) => all.every((each) => holdsAtFirst(controller, each))) ??
      [];
    const weight = isBase ? 1 : Math.min(Math.max(saved.at('m_DefaultWeight').number() || 0, 0), 1);
    if (defaultState)
      controller.layers.push({
        name,
        weight,
        defaultState,
        states,
        transitions: reader.transitions,
      });
  }

  read(reference: AssetReference, depth = 0): Controller {
    const saved = this.project.object(reference, 'controller');
    if (saved.classId === classes.override) {
      for (const pair of saved.get('m_Clips').list) {
        const [original, other] = [
          this.resolve(pair.at('m_OriginalClip')),
          pair.at('m_OverrideClip'),
        ];
        if (original && other.fileId && !this.swaps.has(original)) this.swaps.set(original, other);
      }
      const base = saved.get('m_Controller').asset;
      return base && depth < deepest ? this.read(base, depth + 1) : this.controller;
    }
    for (const parameter of saved.get('m_AnimatorParameters').list)
      this.controller.parameters.set(parameter.at('m_Name').text, parameterOf(parameter));
    for (const [index, layer] of saved.get('m_AnimatorLayers').list.entries())
      this.addLayer(layer, index === 0);
    return this.controller;
  }
}

const known = new WeakMap<UnityObject, Controller>();

/** It may be an override controller. */
export function readController(project: Project, reference: AssetReference): Controller {
  const saved = project.object(reference, 'controller');
  const controller = known.get(saved) ?? new ControllerReader(project).read(reference);
  known.set(saved, controller);
  return controller;
}
