/** Spells out what a description leaves to a template or to offsets, so that it can be compared. */
import { limits } from '../../properties/limits.js';
import { isNumbers, isRecord } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { both, type Listener } from '../input/subscriptions.js';
import { type Description, isSkipped } from './build.js';
import { refuseOverride } from './instances.js';
import { indexInStep } from './path-steps.js';
import { keyedComponents } from './schema.js';
import { serializeNode } from './serialize.js';
import { describedChildrenOf } from './structure.js';
import { templatesOf } from './templates.js';
import type { World } from './world.js';

/** With sizeDelta and anchoredPosition in place of its offsets. Bad values stay, to be refused. */
export function withoutOffsets(description: Description): Description {
  if (description.offsetMin === undefined && description.offsetMax === undefined)
    return description;
  const { offsetMin, offsetMax, ...rest } = description;
  const { pivot = [0.5, 0.5], sizeDelta = [100, 100], anchoredPosition = [0, 0] } = rest;
  const pairs = [pivot, sizeDelta, anchoredPosition, offsetMin, offsetMax];
  if (!pairs.every((pair) => pair === undefined || isNumbers(pair, 2))) return description;
  const [x, y] = [0, 1].map((axis) => {
    let [share = 0, size = 0, position = 0, min, max] = pairs.map((pair) => pair?.[axis]);
    const span = (low: number, high: number) => {
      size = high - low;
      position = low + size * share;
    };
    if (min !== undefined) span(min, position + size * (1 - share));
    if (max !== undefined) span(position - size * share, max);
    return { size, position };
  });
  return { ...rest, sizeDelta: [x?.size, y?.size], anchoredPosition: [x?.position, y?.position] };
}

/** As `set` would lay one over the other. `isObject` says which values merge field by field. */
function merged(under: unknown, over: unknown, isObject: (name: string) => boolean): unknown {
  if (!isRecord(under) || !isRecord(over)) return over;
  const result = { ...under };
  for (const [name, value] of Object.entries(over)) {
    const old = under[name];
    const fields = keyedComponents.get(name)?.fields;
    if (value === undefined) continue;
    if (isObject(name))
      result[name] = merged(old, value, (inner) => !!fields && !fields.has(inner));
    else if (typeof old === 'function' && typeof value === 'function')
      result[name] = both(old as Listener, value as Listener);
    else result[name] = value;
  }
  return result;
}

const layered = (under: Description, over: unknown) =>
  merged(
    withoutOffsets(under),
    over,
    (key) => key === 'on' || keyedComponents.has(key),
  ) as Description;

/** A live subtree as a description, with the listeners that a saved one lacks. */
export function snapshot(world: World, node: Pointer, saved: unknown = serializeNode(world, node)) {
  const description = saved as Description;
  description.on = world.events.subscriptions.describedOn(node);
  for (const [index, child] of describedChildrenOf(world, node).entries())
    snapshot(world, child, (description.children as unknown[])[index]);
  return description;
}

const childrenIn = ({ children }: Description): Description[] =>
  Array.isArray(children) ? children.filter((child) => !isSkipped(child)) : [];

/** Follows a path as `find` does, through descriptions that are already expanded. */
function partAt(from: Description, [step, ...rest]: string[]): Description | undefined {
  if (step === undefined) return from;
  if (step === '' || step === '.') return partAt(from, rest);
  const children = childrenIn(from);
  const child = children.find(({ name }) => name === step) ?? children[indexInStep(step)];
  if (child || step !== '**') return child && partAt(child, rest);
  const queue = [from];
  for (const each of queue) {
    const part = partAt(each, rest);
    if (part) return part;
    for (const inner of childrenIn(each)) queue.push(inner);
  }
}

/** A copy of the whole subtree, in which no node names a template. */
export function expand(world: World, scope: Pointer, written: Description, depth = 0): Description {
  if (!isRecord(written) || depth > limits.depth) return written;
  const { template, overrides, ...own } = world.widgets.resolve(scope, written);
  if (Array.isArray(own.children))
    own.children = own.children.map((child) => expand(world, scope, child, depth + 1));
  if (template === undefined) return overrides === undefined ? own : written;
  const source = world.pointerOf(template);
  const base = source
    ? snapshot(world, source)
    : expand(world, scope, templatesOf(world).get(scope, template).description, depth);
  const result = layered({ ...base, key: undefined }, own);
  if (Array.isArray(own.children)) result.children = [...childrenIn(base), ...own.children];
  if (overrides === undefined) return result;
  if (!isRecord(overrides))
    throw world.errorAt(scope, unexpected('overrides', overrides, 'an object'));
  for (const [path, properties] of Object.entries(overrides)) {
    const part = partAt(result, path.split('/'));
    if (!part || !isRecord(properties)) throw refuseOverride(world, scope, path);
    Object.assign(part, {
      offsetMin: undefined,
      offsetMax: undefined,
      ...layered(part, properties),
    });
  }
  return result;
}
