/** Reports the components and objects that have no place in a scene. */
import { conversions } from './components.js';
import { type Importing, nameOf } from './conversion.js';
import type { GameObject, Part } from './hierarchy.js';
import type { UnityObject } from './objects.js';
import type { Project } from './project.js';
import type { Note } from './report.js';
import { classIds } from './unity-file.js';

/** A message is given once for a game object, however often it applies. */
export class NoteList {
  readonly list: Note[] = [];
  private readonly given = new Map<GameObject, Set<string>>();

  constructor(private readonly source: string) {}

  add(at: GameObject, kind: Note['kind'], message: string): void {
    const given = this.given.get(at) ?? new Set();
    if (!given.has(message)) this.list.push({ kind, message, source: this.source, node: at.path });
    this.given.set(at, given.add(message));
  }
}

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
    if (conversions[className] !== null) note(at, 'component', className);
  } else if (object.classId === classIds.script) {
    note(at, 'script', scriptName(project, object));
  } else {
    const { asset } = object.get('m_Controller', 'm_Animation', 'm_PlayableAsset');
    const type =
      object.typeName === 'Behaviour' ? `Behaviour of class ${object.classId}` : object.typeName;
    const kind = /^(?:Animat|Playable)/.test(type) ? 'animation' : 'component';
    note(at, kind, asset ? `${type} with ${nameOf(project, asset)}` : type);
  }
}

export function noteProblems({ note }: Importing, at: GameObject): void {
  for (const problem of at.transform.gameObject?.problems ?? []) note(at, 'asset', problem);
}

/** An object that is not a node, and all below it but the canvases that `isScene` picks. */
export function noteOutsider(
  importing: Importing,
  at: GameObject,
  isScene: (object: GameObject) => boolean,
): void {
  if (isScene(at)) return;
  noteProblems(importing, at);
  for (const part of at.parts) noteComponent(importing, at, part);
  for (const child of at.children) noteOutsider(importing, child, isScene);
}
