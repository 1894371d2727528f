// Each field that real projects save is changed in turn. It must then change the scene or the
// report, or be on the list of those that cannot matter.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importUnity, readFolder } from 'tenter/unity';
import { UnityObject } from '../../web/unity/objects.ts';
import { Project } from '../../web/unity/project.ts';
import { classOf } from '../../web/unity/scripts.ts';
import { blocksOtf } from '../support/fonts.js';
import { animator, controller, machine, state, transition } from './animation-files.js';
import { inertFields } from './inert-fields.js';
import { skip } from './samples.js';
import {
  call,
  calls,
  documentOf,
  gameObject,
  png,
  project,
  ref,
  unityFile,
} from './unity-files.js';

const isGroup = (value) =>
  value instanceof Object &&
  !Array.isArray(value) &&
  !['fileID', 'x', 'r', 'm_PersistentCalls', 'rgba', 'm_Bits'].some((key) => key in value);

const leavesOf = (path, value) =>
  isGroup(value)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(`${path}.${key}`, inner))
    : [[path, value]];

/** By class: how it is written, and each field with one of its values. */
function fieldsInSamples() {
  const files = readFolder(process.env.TENTER_UNITY_SAMPLES);
  const samples = new Project(files, () => {});
  const classes = new Map();
  for (const path of [...files.keys()].filter((each) => /\.(?:unity|prefab)$/.test(each))) {
    const texts = Buffer.from(files.get(path)).toString().split('\n--- !u!').slice(1);
    for (const [index, document] of samples.file(path).documents.entries()) {
      const name = !document.isStripped && classOf(new UnityObject(document));
      if (!name) continue;
      const { classId, fields } = document;
      const known = classes.get(name) ?? {
        classId,
        m_Script: fields.get('m_Script'),
        fields: new Map(),
      };
      classes.set(name, known);
      for (const [, key] of texts[index].matchAll(/^ {2}(\w+):/gm))
        for (const leaf of leavesOf(key, fields.get(key))) known.fields.set(...leaf);
    }
  }
  return classes;
}

const assets = project({
  'a.png': png(4, 4),
  'a.otf': blocksOtf,
  'A.controller': controller({ x: 'trigger' }, [
    machine(1, [2], { m_AnyStateTransitions: [ref(3)] }),
    state(2, 'Idle'),
    transition(3, 2, [['x']]),
  ]),
});

function candidatesFor(value) {
  const event = calls(call(0, 'Go'));
  if (Array.isArray(value)) return [[], [{ m_Text: 'x', eventID: 0, callback: event }]];
  if (!(value instanceof Object)) return [value ?? '', 0, 1, 2, 4, 260, 0.5, 'x', '6e72656b'];
  if ('m_PersistentCalls' in value) return [calls(), event];
  if ('fileID' in value) return [ref(0), ref(202), ref(21300000, 'a.png'), ref(12800000, 'a.otf')];
  return [0, 1].map((each) => Object.fromEntries(Object.keys(value).map((key) => [key, each])));
}

/** Some fields count only beside others. */
const settings = [
  {},
  {
    ...{
      m_Type: 3,
      m_Transition: 2,
      m_Navigation: { m_Mode: 4 },
      m_ContentType: 9,
      m_RenderMode: 1,
    },
    ...{ m_enableAutoSizing: 1, m_enableVertexGradient: 1, m_FontData: { m_BestFit: 1 } },
    m_fontColorGradient: { topLeft: { r: 0 } },
    m_text: '<sprite=0><style=A>\\n',
  },
  { m_Transition: 3, m_Delegates: [{ callback: calls(call(0, 'Go')) }] },
];

async function outcomeOf({ classId, m_Script }, others, path, value) {
  const fields = structuredClone({
    m_GameObject: ref(100),
    ...(m_Script && { m_Script }),
    ...others,
  });
  const steps = path.split('.');
  const last = steps.pop();
  steps.reduce((outer, step) => Object.assign(outer, { [step]: { ...outer[step] } })[step], fields)[
    last
  ] = value;
  const own = { id: 100, ...(classId !== 223 && { Canvas: {} }), Animator: animator() };
  const scene = unityFile(
    gameObject({ ...own, children: [{ id: 200, Image: {} }] }),
    documentOf(classId, 150, 'Component', fields),
  );
  const files = new Map([['A.unity', Buffer.from(scene)], ...assets]);
  const { scenes, report } = await importUnity(files, { entries: ['A.unity'] });
  return JSON.stringify([scenes[0].scene, report]);
}

async function matters(known, path, saved) {
  for (const others of settings) {
    const outcomes = new Set();
    for (const value of candidatesFor(saved))
      if (outcomes.add(await outcomeOf(known, others, path, value)).size > 1) return true;
  }
  return false;
}

test('every saved field is carried, reported or known not to matter', { skip }, async () => {
  const listed = Object.values(inertFields).flatMap((names) => names.split(/\s+/));
  const [unused, unexplained] = [new Set(listed), []];
  for (const [name, known] of fieldsInSamples()) {
    for (const [path, saved] of known.fields) {
      if (path === 'm_Script' || path === 'm_GameObject') continue;
      const entry = [`${name}.${path}`, path].find((each) => listed.includes(each));
      // One that is listed for every class need only be tried on the first.
      if (entry && !unused.delete(entry)) continue;
      if ((await matters(known, path, saved)) === !!entry) unexplained.push(`${name}.${path}`);
    }
  }
  assert.deepEqual([unexplained.join(' '), [...unused]], ['', []]);
});
