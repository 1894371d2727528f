// Writes clips and controllers in the form that Unity's editor saves.
import { documentOf, guids, ref, unityFile } from './unity-files.js';

/** A key is its time and value, and any other fields. Its slopes are flat unless it says. */
export const keys = (...list) => ({
  m_Curve: list.map(([time, value, more]) => ({ time, value, ...more })),
});

/** `type` is a class id, or one of uGUI's classes. */
export const curve = (path, type, attribute, ...list) => ({
  curve: keys(...list),
  attribute,
  path,
  classID: guids[type] ? 114 : type,
  script: guids[type] ? { fileID: 11500000, guid: guids[type], type: 3 } : ref(0),
});

export const clip = (m_Name, m_StopTime, m_FloatCurves, { loop = 0, ...more } = {}) =>
  unityFile(
    documentOf(74, 7400000, 'AnimationClip', {
      m_Name,
      m_FloatCurves,
      m_AnimationClipSettings: { m_StopTime, m_LoopTime: loop },
      ...more,
    }),
  );

export const clipRef = (name) => ref(7400000, `${name}.anim`);

export const state = (id, m_Name, motion, transitions = [], more = {}) =>
  documentOf(1102, id, 'AnimatorState', {
    m_Name,
    m_Motion: motion ? clipRef(motion) : ref(0),
    m_Transitions: transitions.map((each) => ref(each)),
    ...more,
  });

/** A condition is its parameter, mode and threshold. */
export const transition = (id, to, conditions = [], more = {}) =>
  documentOf(1101, id, 'AnimatorStateTransition', {
    m_Conditions: conditions.map(
      ([m_ConditionEvent, m_ConditionMode = 1, m_EventTreshold = 0]) => ({
        m_ConditionMode,
        m_ConditionEvent,
        m_EventTreshold,
      }),
    ),
    m_DstState: ref(to),
    ...more,
  });

export const machine = (id, states, more = {}) =>
  documentOf(1107, id, 'AnimatorStateMachine', {
    m_ChildStates: states.map((each) => ({ m_State: ref(each) })),
    m_DefaultState: ref(states[0]),
    ...more,
  });

const parameterTypes = { float: 1, int: 3, bool: 4, trigger: 9 };

/** Its first layer has the machine 1. */
export const controller = (parameters, documents, ...layers) =>
  unityFile(
    documentOf(91, 9100000, 'AnimatorController', {
      m_AnimatorParameters: Object.entries(parameters).map(([m_Name, type]) => ({
        m_Name,
        m_Type: parameterTypes[type],
      })),
      m_AnimatorLayers: [{ m_Name: 'Base Layer', m_StateMachine: ref(1) }, ...layers],
    }),
    documents,
  );

export const animator = (path = 'A.controller') => ({ m_Controller: ref(9100000, path) });

/** The assets of a controller that plays one clip. */
export const playing = (...parts) => ({
  'A.controller': controller({}, [machine(1, [2]), state(2, 'Play', 'Play')]),
  'Play.anim': clip('Play', ...parts),
});
