/** The calls that Unity saves with an event. */
import type { Json, NodeConversion } from './conversion.js';
import { Field, type UnityObject } from './objects.js';

interface Call {
  method: string;
  target: Field;
  /** The value that the editor fixed for it to be called with. A field refers to an object. */
  argument: number | string | boolean | Field | undefined;
}

const argumentFields = [
  undefined,
  undefined,
  'm_ObjectArgument',
  'm_IntArgument',
  'm_FloatArgument',
  'm_StringArgument',
  'm_BoolArgument',
];

const triggerNames = [
  ...['PointerEnter', 'PointerExit', 'PointerDown', 'PointerUp', 'PointerClick', 'Drag', 'Drop'],
  ...['Scroll', 'UpdateSelected', 'Select', 'Deselect', 'Move', 'InitializePotentialDrag'],
  ...['BeginDrag', 'EndDrag', 'Submit', 'Cancel'],
];

/** Each event by its public name, with the fields that have held it. */
const otherEvents = {
  onValueChanged: ['m_OnValueChanged', 'm_OnValueChange', 'onValueChanged'],
  onEndEdit: ['m_OnDidEndEdit', 'm_OnEndEdit', 'm_EndEdit'],
  onSubmit: ['m_OnSubmit'],
  onSelect: ['m_OnSelect'],
  onDeselect: ['m_OnDeselect'],
  onTextSelection: ['m_OnTextSelection'],
  onEndTextSelection: ['m_OnEndTextSelection'],
  onTouchScreenKeyboardStatusChanged: ['m_OnTouchScreenKeyboardStatusChanged'],
  onCullStateChanged: ['m_OnCullStateChanged'],
};

const nameOfObject = ({ object }: Field): string | undefined =>
  (object?.gameObject ?? object)?.get('m_Name').text;

function argumentOf(call: Field): Call['argument'] {
  const key = argumentFields[call.at('m_Mode').number()];
  if (!key) return undefined;
  const value = call.at('m_Arguments').at(key);
  if (key === 'm_ObjectArgument') return value;
  if (key === 'm_BoolArgument') return value.flag();
  return key === 'm_StringArgument' ? value.text : value.number() || 0;
}

function callsOf(event: Field): Call[] {
  return event
    .at('m_PersistentCalls')
    .at('m_Calls')
    .list.filter((call) => call.at('m_CallState').flag(true) && call.at('m_MethodName').text)
    .map((call) => ({
      method: call.at('m_MethodName').text.replaceAll('\0', ''),
      argument: argumentOf(call),
      target: call.at('m_Target'),
    }));
}

function noteCall(at: NodeConversion, event: string, { method, argument, target }: Call): void {
  const given =
    argument instanceof Field ? (nameOfObject(argument) ?? 'an asset') : JSON.stringify(argument);
  const owner = nameOfObject(target);
  at.note('event', `${event} calls ${method}(${given ?? ''})${owner ? ` of ${owner}` : ''}`);
}

/** An object is saved as its path from the button, and left out if it is not in the canvas. */
function detailsOf(at: NodeConversion, { target, argument }: Call): Json {
  const given = argument instanceof Field ? at.pathTo(argument) : argument;
  const path = at.pathTo(target);
  return { ...(path && { target: path }), ...(given !== undefined && { argument: given }) };
}

/** The methods that a button calls and, if any has an argument, the rest of each call. */
export function clickFields(at: NodeConversion, button: UnityObject): Json {
  const calls = callsOf(button.get('m_OnClick'));
  const withArgument = calls.filter(({ argument }) => argument !== undefined);
  for (const call of withArgument) noteCall(at, 'onClick', call);
  return {
    onClick: calls.map(({ method }) => method),
    onClickDetails: withArgument.length ? calls.map((call) => detailsOf(at, call)) : undefined,
  };
}

export function noteOtherEvents(at: NodeConversion, component: UnityObject): void {
  for (const [event, fields] of Object.entries(otherEvents)) {
    for (const call of callsOf(component.get(...fields))) noteCall(at, event, call);
  }
  for (const entry of component.get('m_Delegates', 'delegates').list) {
    const event = `EventTrigger's ${triggerNames[entry.at('eventID').number()] ?? 'event'}`;
    for (const call of callsOf(entry.at('callback'))) noteCall(at, event, call);
  }
}
