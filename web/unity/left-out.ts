/** Reports the components and objects that have no place in a scene. */
import { conversions } from './components.js';
import { type Importing, nameOf } from './conversion.js';
import type { GameObject, Part } from './hierarchy.js';
import type { UnityObject } from './objects.js';
import type { Project } from './project.js';
import type { NoteKind } from './report.js';
import { classIds } from './unity-file.js';

/** A message is given once for a game object, however often it applies. */
export class NoteList {
  readonly list: { at: GameObject; kind: NoteKind; message: string }[] = [];
  private readonly given = new Map<GameObject, Set<string>>();

  add(at: GameObject, kind: NoteKind, message: string): void {
    const given = this.given.get(at) ?? new Set();
    if (!given.has(message)) this.list.push({ at, kind, message });
    this.given.set(at, given.add(message));
  }
}

/** Unity's components that put something on the screen. */
const draws = /Renderer$|^(?:ParticleSystem|VideoPlayer|VisualEffect|TextMesh|Terrain)$/;

export function scriptName(project: Project, script: UnityObject): string {
  const { asset } = script.get('m_Script');
  const className = script.get('m_EditorClassIdentifier').text.split('::').at(-1);
  if (!asset) return className || 'a missing script';
  const file = nameOf(project, asset);
  if (file.endsWith('.cs')) return file;
  return className || (file.endsWith('.dll') ? `class ${asset.fileId} of ${file}` : file);
}

export function noteComponent({ project, note }: Importing, at: GameObject, part: Part): void {
  const { object, className, isForeign } = part;
  if (className && !isForeign) {
    if (conversions[className] !== null)
      note(at, className === 'TextMeshPro' ? 'drawing' : 'component', className);
  } else if (object.classId === classIds.script) {
    note(at, 'script', scriptName(project, object));
  } else {
    const { asset } = object.get('m_Controller', 'm_Animation', 'm_PlayableAsset');
    const type =
      object.typeName === 'Behaviour' ? `Behaviour of class ${object.classId}` : object.typeName;
    const kind = /^(?:Animat|Playable)/.test(type)
      ? 'animation'
      : draws.test(type)
        ? 'drawing'
        : 'component';
    note(at, kind, asset ? `${type} with ${nameOf(project, asset)}` : type);
  }
}

export function noteProblems({ note }: Importing, at: GameObject): void {
  for (const problem of at.transform.gameObject?.problems ?? []) note(at, 'asset', problem);
}

/** An object inside a canvas that is not a node, and all below it. */
export function noteNonNode(importing: Importing, at: GameObject): void {
  noteProblems(importing, at);
  for (const part of at.parts) noteComponent(importing, at, part);
  for (const child of at.children) noteNonNode(importing, child);
}

/** Outside the canvases, only damage that may have cost some UI matters. */
export function noteLostUI(importing: Importing, at: GameObject, isAlone: boolean): void {
  if (importing.paths.rootOf(at)) return;
  if (isAlone || !at.transform.gameObject?.isUnrelated) noteProblems(importing, at);
  for (const child of at.children) noteLostUI(importing, child, isAlone);
}
