/** Reads the calls that Unity saves with an event. */
import { Field } from './objects.js';

export interface Call {
  method: string;
  target: Field;
  /** The target's class, which only newer files give. */
  className: string;
  /** The value that the editor fixed for it to be called with. A field refers to an object. */
  argument: number | string | boolean | Field | undefined;
  /** It is given the event's own value. */
  isDynamic: boolean;
  /** Every kind of argument, whichever is in use. */
  values: Field;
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

function argumentOf(call: Field): Call['argument'] {
  const key = argumentFields[call.at('m_Mode').number()];
  if (!key) return undefined;
  const value = call.at('m_Arguments').at(key);
  if (key === 'm_ObjectArgument') return value;
  if (key === 'm_BoolArgument') return value.flag();
  if (key === 'm_StringArgument') return value.text;
  return Number.isFinite(value.number()) ? value.number() : 0;
}

export function callsOf(event: Field): Call[] {
  return event
    .at('m_PersistentCalls')
    .at('m_Calls')
    .list.filter((call) => call.at('m_CallState').flag(true) && call.at('m_MethodName').text)
    .map((call) => ({
      method: call.at('m_MethodName').text.replaceAll('\0', ''),
      target: call.at('m_Target'),
      className: call.at('m_TargetAssemblyTypeName').text.replace(/,.*|^[^,]*[.+]/gs, ''),
      argument: argumentOf(call),
      isDynamic: call.at('m_Mode').number() === 0,
      values: call.at('m_Arguments'),
    }));
}

export const nameOfObject = ({ object }: Field): string | undefined =>
  (object?.gameObject ?? object)?.get('m_Name').text;

/** As C# would have it. */
export function describeCall({ method, argument, target }: Call): string {
  const given =
    argument instanceof Field ? (nameOfObject(argument) ?? 'an asset') : JSON.stringify(argument);
  const owner = nameOfObject(target);
  return `${method}(${given ?? ''})${owner ? ` of ${owner}` : ''}`;
}
