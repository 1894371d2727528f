/** Carries a game object's saved events to its eventTrigger. */
import type { EventName, SavedCall } from '../index.js';
import { type Call, callsOf, describeCall, nameOfObject } from './calls.js';
import { type NodeConversion, nameOf } from './conversion.js';
import { isEnabled, type Part } from './hierarchy.js';
import { scriptName } from './left-out.js';
import { Field } from './objects.js';
import { ownCalls } from './own-methods.js';
import { classIds } from './unity-file.js';

/** In the order of EventTriggerType. */
const triggers = [
  ...['pointerEnter', 'pointerExit', 'pointerDown', 'pointerUp', 'pointerClick', 'drag', 'drop'],
  ...['scroll', undefined, 'select', 'deselect', 'move', 'initializePotentialDrag'],
  ...['beginDrag', 'endDrag', 'submit', 'cancel'],
] as (EventName | undefined)[];

/** Each event by its public name, with Tenter's if it has one, and the fields that have held it. */
const controlEvents: Record<string, [EventName | undefined, ...string[]]> = {
  onClick: ['click', 'm_OnClick'],
  onValueChanged: ['valueChanged', 'm_OnValueChanged', 'm_OnValueChange', 'onValueChanged'],
  onEndEdit: ['endEdit', 'm_OnDidEndEdit', 'm_OnEndEdit', 'm_EndEdit'],
  onSubmit: ['submit', 'm_OnSubmit'],
  onSelect: ['select', 'm_OnSelect'],
  onDeselect: ['deselect', 'm_OnDeselect'],
  onTextSelection: [undefined, 'm_OnTextSelection'],
  onEndTextSelection: [undefined, 'm_OnEndTextSelection'],
  onTouchScreenKeyboardStatusChanged: [undefined, 'm_OnTouchScreenKeyboardStatusChanged'],
  onCullStateChanged: [undefined, 'm_OnCullStateChanged'],
};

type SavedEvent = [label: string, event: EventName | undefined, calls: Field];

function eventsOf({ object }: Part): SavedEvent[] {
  const own = Object.entries(controlEvents).map(
    ([label, [event, ...fields]]): SavedEvent => [label, event, object.get(...fields)],
  );
  const listed = object.get('m_Delegates', 'delegates').list.map((entry): SavedEvent => {
    const event = triggers[entry.at('eventID').number()];
    return [`EventTrigger's ${event ?? 'updateSelected'}`, event, entry.at('callback')];
  });
  return [...own, ...listed];
}

function classOfTarget(at: NodeConversion, { target, className }: Call): string {
  const { object } = target;
  if (className || !object) return className;
  if (object.classId !== classIds.script) return object.typeName;
  const part = at.scene.paths.ownerOf(object)?.parts.find((each) => each.object === object);
  if (part?.className && !part.isForeign) return part.className;
  return /^(?:\w+\.)*?(\w+)(?:\.cs)?$/.exec(scriptName(at.project, object))?.[1] ?? '';
}

/** A node by its path, and any other object or asset by its name. */
function objectArgument(at: NodeConversion, argument: Field): unknown {
  const node = at.pathAnywhere(argument);
  if (node !== undefined) return { node };
  return argument.asset ? nameOf(at.project, argument.asset) : (nameOfObject(argument) ?? null);
}

/** A script's own SetActive nearly always wraps Unity's, which stands in until it is bound. */
const showsOrHides = (at: NodeConversion, { method, argument, target }: Call): boolean =>
  method === 'SetActive' && typeof argument === 'boolean' && at.pathAnywhere(target) !== undefined;

function appCall(at: NodeConversion, call: Call): SavedCall {
  const { method, argument, target } = call;
  const path = at.pathAnywhere(target);
  const object = path === undefined && nameOfObject(target);
  const given = argument instanceof Field ? objectArgument(at, argument) : argument;
  const where = { ...(path && { target: path }), ...(object && { object }) };
  if (/^(?:Send|Broadcast)Message(?:Upwards)?$/.test(method) && typeof argument === 'string')
    return { call: argument, ...where };
  const component = classOfTarget(at, call);
  return {
    call: method,
    ...(showsOrHides(at, call) && { set: 'active' }),
    ...(component && { component }),
    ...where,
    ...(given !== undefined && { argument: given }),
  };
}

function convertCall(at: NodeConversion, label: string, call: Call): SavedCall[] {
  const own = ownCalls(at, call);
  const standIn = showsOrHides(at, call) ? ', which sets active until it is bound' : '';
  if (!own) at.note('event', `${label} calls ${describeCall(call)}${standIn}`);
  return (
    own?.map(({ on, ...rest }) => {
      const target = at.scene.paths.anywhere(at.gameObject, on);
      return target === '.' ? rest : { target, ...rest };
    }) ?? [appCall(at, call)]
  );
}

export function convertEvents(at: NodeConversion): void {
  const parts = at.gameObject.parts.filter(
    (part) => at.parts.includes(part) || part.className === 'EventTrigger',
  );
  const trigger: Record<string, SavedCall[]> = {};
  for (const part of parts) {
    const isOff = part.className === 'EventTrigger' && !isEnabled(part);
    for (const [label, event, field] of eventsOf(part)) {
      for (const call of callsOf(field)) {
        if (event && !isOff) {
          trigger[event] ??= [];
          trigger[event].push(...convertCall(at, label, call));
        } else {
          const why = isOff ? 'is disabled' : 'has no equivalent';
          at.note('behavior', `${label} ${why}, and will not call ${describeCall(call)}`);
        }
      }
    }
  }
  const clips = [...(at.playback?.clips.values() ?? [])];
  for (const name of new Set(clips.flatMap(({ events = [] }) => events.map((each) => each.name)))) {
    at.note('event', `an animation event calls ${name}()`);
    trigger.animationEvent ??= [];
    trigger.animationEvent.push({ when: name, call: name });
  }
  if (Object.keys(trigger).length) at.node.eventTrigger = trigger;
}
