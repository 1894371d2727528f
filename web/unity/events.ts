/** The calls that Unity saves with an event. */
import type { NodeConversion } from './conversion.js';
import type { Field, UnityObject } from './objects.js';

interface Call {
  method: string;
  /** The value that the editor fixed for it to be called with. */
  argument: string | undefined;
  target: string | undefined;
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

function argumentOf(call: Field): string | undefined {
  const key = argumentFields[call.at('m_Mode').number()];
  if (!key) return undefined;
  const value = call.at('m_Arguments').at(key);
  if (key === 'm_ObjectArgument') return nameOfObject(value) ?? 'an asset';
  if (key === 'm_BoolArgument') return `${value.flag()}`;
  return key === 'm_StringArgument' ? JSON.stringify(value.text) : value.text;
}

function callsOf(event: Field): Call[] {
  return event
    .at('m_PersistentCalls')
    .at('m_Calls')
    .list.filter((call) => call.at('m_CallState').flag(true) && call.at('m_MethodName').text)
    .map((call) => ({
      method: call.at('m_MethodName').text.replaceAll('\0', ''),
      argument: argumentOf(call),
      target: nameOfObject(call.at('m_Target')),
    }));
}

function noteCall(
  at: NodeConversion,
  event: string,
  { method, argument = '', target }: Call,
  more = '',
): void {
  at.note('event', `${event} calls ${method}(${argument})${target ? ` of ${target}` : ''}${more}`);
}

/** The names of the methods that a button calls. */
export function clickMethods(at: NodeConversion, button: UnityObject): string[] {
  const calls = callsOf(button.get('m_OnClick'));
  for (const call of calls) {
    if (call.argument !== undefined)
      noteCall(at, 'onClick', call, '; the name is kept, but not the argument');
  }
  return calls.map(({ method }) => method);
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
