/** The saved calls of an Animator's and an Animation's own methods. */
import type { SavedCall } from '../index.js';
import type { Playback } from './animators.js';
import type { Call } from './calls.js';
import { classIds } from './unity-file.js';

/** A string says why the call would do nothing. */
type Outcome = SavedCall | string | undefined;

function parameterCall({ parameters }: Playback, { method, values, isDynamic }: Call): Outcome {
  const name = values.at('m_StringArgument').text;
  const initial = parameters.get(name);
  const kind = method.endsWith('Trigger') ? 'string' : method === 'SetBool' ? 'boolean' : 'number';
  if (typeof initial !== kind) return 'the controller has no such parameter';
  if (kind === 'string') return { setParameter: name, argument: method === 'SetTrigger' };
  if (isDynamic) return { setParameter: name };
  if (kind === 'boolean')
    return { setParameter: name, argument: values.at('m_BoolArgument').flag() };
  const value = values.at(method === 'SetFloat' ? 'm_FloatArgument' : 'm_IntArgument').number();
  return { setParameter: name, argument: value || 0 };
}

function animatorCall(playback: Playback, call: Call): Outcome {
  const { method, argument } = call;
  if (/^(?:Set(?:Trigger|Bool|Float|Integer)|ResetTrigger)$/.test(method))
    return parameterCall(playback, call);
  if (method === 'set_enabled' || method === 'set_speed')
    return { set: `animator.${method.slice(4)}`, ...(argument !== undefined && { argument }) };
  if (!/^(?:Play|CrossFade)(?:InFixedTime)?$/.test(method) || typeof argument !== 'string') return;
  // A state's name may follow those of its layer and machines.
  const state = [argument, argument.replace(/.*\./, '')].find((name) => playback.states.has(name));
  return state ? { invoke: 'animator.play', argument: state } : 'the controller has no such state';
}

function legacyCall({ clips }: Playback, { method, argument }: Call, usual?: string): Outcome {
  if (method === 'Stop') return { invoke: 'animations.stop' };
  if (method === 'set_enabled')
    return { set: 'animations.enabled', ...(argument !== undefined && { argument }) };
  if (!/^(?:Play|CrossFade)$/.test(method)) return;
  const name = typeof argument === 'string' ? argument : usual;
  return name && clips.has(name) ? { invoke: 'play', argument: name } : 'there is no such clip';
}

/** The call's target is one of the playback's sources. Undefined for a method that is not listed. */
export function animationCall(playback: Playback, call: Call): Outcome {
  const { object } = call.target;
  return object?.classId === classIds.animator
    ? animatorCall(playback, call)
    : legacyCall(playback, call, object && playback.sources.get(object));
}
