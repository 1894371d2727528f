/** Checks an animator's controller, and builds it in C, where names become indices. */

import {
  aBoolean,
  aFiniteNumber,
  aLength,
  anObject,
  type Check,
  checkObject,
  oneOf,
} from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import { comparisonNames, selectionStateNames } from '../generated/enums.js';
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
import type { AnimatorLayer, Condition, Controller } from './formats.js';

/** By TnSelectionState: Normal, Highlighted and so on. */
const selectableTriggers = selectionStateNames.map(
  (name) => name.charAt(0).toUpperCase() + name.slice(1),
);

const stateChecks = { clip: aString, speed: aNumberIn(-1e6, 1e6), writeDefaults: aBoolean };

export const parametersOf = ({ json }: Compiled) => (json as Controller).parameters ?? {};

/** What a parameter with this first value can be set to, or compared with. */
export const valuesOf = (initial: unknown): Check =>
  typeof initial === 'number' ? aFiniteNumber : aBoolean;

function addCondition(compiled: Compiled, condition: Condition, place: string): void {
  const parameters = parametersOf(compiled);
  const names = Object.keys(parameters);
  const initial = parameters[condition?.parameter];
  const isNumber = typeof initial === 'number';
  const allowed = comparisonNames.filter(
    (name) => isNumber || (initial !== 'trigger' && /equals/i.test(name)),
  );
  const parameter = oneOf(...names);
  checkObject({ parameter: condition?.parameter }, `${place}.`, { parameter }, ['parameter']);
  const checks = Object.fromEntries(allowed.map((name) => [name, valuesOf(initial)]));
  checkObject(condition, `${place}.`, { parameter, ...checks });
  const used = allowed.filter((name) => name in condition);
  if (used.length > 1 || (isNumber && !used.length))
    throw new TenterError(`${place} needs exactly one of ${allowed.join(', ')}`);
  const [comparison = 'equals'] = used;
  const added = compiled.world.exports.addCondition(
    compiled.pointer,
    names.indexOf(condition.parameter),
    comparisonNames.indexOf(comparison),
    Number(condition[comparison] ?? true),
  );
  compiled.need(added);
}

function addLayer(compiled: Compiled, layer: AnimatorLayer, index: number, place: string): void {
  const { world, pointer } = compiled;
  const layerChecks = { name: aString, weight: aNumberIn(0, 1), states: anObject };
  checkObject(layer, `${place}.`, { ...layerChecks, defaultState: anything, transitions: aList }, [
    'states',
  ]);
  const names = Object.keys(layer.states);
  if (!names.length) throw new TenterError(`${place}.states is empty; expected at least one`);
  const ids = new Map<unknown, number>(names.map((name, at) => [name, compiled.names.length + at]));
  const aState: Check = { test: (name) => ids.has(name), expected: `one of ${names.join(', ')}` };
  const { weight = 1, defaultState = names[0], transitions = [] } = layer;
  if (!ids.has(defaultState)) refuse(`${place}.defaultState`, defaultState, aState.expected);
  compiled.need(world.exports.addAnimatorLayer(pointer, weight, ids.get(defaultState) as number));
  for (const [name, state] of Object.entries(layer.states)) {
    checkObject(state, `${place}.states.${name}.`, stateChecks);
    const { clip, speed = 1, writeDefaults = true } = state;
    const length = world.encode(clip ?? '');
    const text = clip === undefined ? 0 : world.encoded;
    compiled.need(world.exports.addState(pointer, text, length, speed, index, !writeDefaults));
    compiled.names.push(name);
    compiled.places.push(`${place}.states.${name}.clip`);
  }
  const times = { exitTime: aLength, duration: aLength, offset: aLength };
  const flags = { toSelf: aBoolean, interruptible: aBoolean };
  const checks = { from: aState, to: aState, conditions: aList, ...times, ...flags };
  for (const [at, transition] of transitions.entries()) {
    const inner = `${place}.transitions[${at}]`;
    checkObject(transition, `${inner}.`, checks, ['to']);
    const { from, to, conditions = [], exitTime = -1, offset = 0, duration = 0 } = transition;
    if (!conditions.length && exitTime < 0)
      throw new TenterError(`${inner} needs a condition or an exitTime`);
    for (const [each, condition] of conditions.entries())
      addCondition(compiled, condition, `${inner}.conditions[${each}]`);
    const added = world.exports.addTransition(
      pointer,
      ids.get(from) ?? -1,
      ids.get(to) as number,
      conditions.length,
      exitTime,
      offset,
      duration,
      transition.toSelf === true,
      transition.interruptible === false,
    );
    compiled.need(added);
  }
}

export const compileController: Compiler = (compiled, _, label) => {
  const { world, json } = compiled;
  checkObject(json, `${label}.`, { parameters: anObject, layers: aFilledList }, ['layers']);
  compiled.pointer = compiled.need(world.exports.createController());
  for (const [name, initial] of Object.entries(parametersOf(compiled))) {
    const isTrigger = initial === 'trigger';
    if (!isTrigger && !valuesOf(initial).test(initial))
      refuse(`${label}.parameters.${name}`, initial, 'a number, true, false or "trigger"');
    const state = isTrigger ? selectableTriggers.indexOf(name) : -1;
    compiled.need(
      world.exports.addParameter(compiled.pointer, Number(initial) || 0, isTrigger, state),
    );
  }
  for (const [index, layer] of (json as Controller).layers.entries())
    addLayer(compiled, layer, index, `${label}.layers[${index}]`);
};
