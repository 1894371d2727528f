/** Turns a file into a tree of objects, with every prefab instance expanded and overridden. */
import { errors, limits } from '../../properties/limits.js';
import { TenterError } from '../index.js';
import { memoize, orError } from './attempts.js';
import { linkObjects, type Placement } from './links.js';
import { Field, type Scope, UnityObject } from './objects.js';
import type { Project } from './project.js';
import { classIds, type UnityDocument, type UnityFile } from './unity-file.js';

export interface Expansion {
  scope: Scope;
  /** The transforms with no parent, in order. */
  roots: UnityObject[];
}

interface Instance {
  document: UnityDocument;
  /** The prefab, or why it cannot be had. */
  source: UnityFile | TenterError;
  conflict: string | undefined;
}

/** Far more than Unity's editor can handle, and far less than the call stack can. */
const deepestNesting = 100;

const instanceIdOf = (object: UnityObject): string | undefined =>
  object.get('m_PrefabInstance', 'm_PrefabInternal').fileId;

/** The id by which enclosing files know an object of an instance. */
const nestedId = (instance: bigint, id: string): string =>
  String(BigInt.asUintN(63, instance ^ BigInt(id)));

function applyOverrides(modification: Field, { scope }: Expansion): void {
  for (const change of modification.at('m_Modifications').list) {
    const reference = change.at('objectReference');
    const value = reference.fileId ? reference.pinned : change.at('value').text;
    scope.get(change.at('target').fileId ?? '')?.override(change.at('propertyPath').text, value);
  }
}

function applyRemovals(modification: Field, { scope }: Expansion): void {
  const listed = (key: string) =>
    modification.at(key).list.flatMap((item) => scope.get(item.fileId ?? '') ?? []);
  for (const component of listed('m_RemovedComponents')) {
    const owner = component.gameObject;
    if (owner) owner.components = owner.components.filter((other) => other !== component);
  }
  const transforms = new Set(listed('m_RemovedGameObjects').flatMap((each) => each.components));
  for (const parent of new Set([...transforms].map((transform) => transform.parent))) {
    if (parent) parent.children = parent.children.filter((child) => !transforms.has(child));
  }
}

/** One empty node for a prefab that cannot be read. It keeps its place, and what was added to it. */
function placeholder(modification: Field, problem: string): Expansion {
  const gameObject = new UnityObject({ classId: classIds.gameObject, typeName: 'GameObject' });
  const root = new UnityObject({ classId: classIds.rectTransform, typeName: 'RectTransform' });
  gameObject.override('m_Name', 'Missing Prefab');
  gameObject.problems.push(problem);
  gameObject.components.push(root);
  root.gameObject = gameObject;
  // Unity always overrides these two on an instance's root, and seldom below it.
  const scope: Scope = new Map();
  const changes = modification.at('m_Modifications').list;
  for (const [path, object] of [['m_Name', gameObject] as const, ['m_Pivot.x', root] as const]) {
    const id = changes
      .find((change) => change.at('propertyPath').text === path)
      ?.at('target').fileId;
    if (id) scope.set(id, object);
  }
  return { scope, roots: [root] };
}

function aliasTarget(alias: UnityObject, { scope, roots: [root] }: Expansion, isMissing: boolean) {
  const found = scope.get(
    alias.get('m_CorrespondingSourceObject', 'm_PrefabParentObject').fileId ?? '',
  );
  if (found || !isMissing) return found;
  return alias.isTransform
    ? root
    : alias.classId === classIds.gameObject
      ? root?.gameObject
      : undefined;
}

export class Prefabs {
  private readonly sizes = new Map<UnityFile, number>();

  constructor(private readonly project: Project) {}

  private readonly instancesOf = memoize(({ documents }: UnityFile): Instance[] => {
    // Old versions save some instances whole, beside the record of where they came from.
    const savedWhole = new Set(
      documents
        .filter(({ classId, isStripped }) => classId === classIds.gameObject && !isStripped)
        .map((document) => instanceIdOf(new UnityObject(document))),
    );
    return documents.flatMap((document) => {
      if (document.classId !== classIds.prefabInstance || savedWhole.has(document.id)) return [];
      const source = new UnityObject(document).get('m_SourcePrefab', 'm_ParentPrefab').asset;
      if (!source) return [];
      const { project } = this;
      const file = orError(() => project.file(project.pathOf(source.guid, 'prefab')));
      return { document, source: file, conflict: project.conflictOf(source.guid) };
    });
  });

  /** Counts game objects without making them, since a few small prefabs can multiply into billions. */
  private sizeOf(file: UnityFile, enclosing: UnityFile[]): number {
    if (enclosing.includes(file)) {
      const chain = [...enclosing, file].map(({ path }) => path).join(' > ');
      throw new TenterError(`a prefab contains itself: ${chain}`);
    }
    if (enclosing.length > deepestNesting) {
      throw new TenterError(`${file.path} is inside more than ${deepestNesting} other prefabs`);
    }
    let size = this.sizes.get(file);
    if (size !== undefined) return size;
    const own = file.documents.filter(
      (each) => each.classId === classIds.gameObject && !each.isStripped,
    );
    size = Math.max(own.length, this.instancesOf(file).length ? 0 : 1);
    for (const { source } of this.instancesOf(file)) {
      size += source instanceof TenterError ? 1 : this.sizeOf(source, [...enclosing, file]);
    }
    this.sizes.set(file, size);
    return size;
  }

  private instantiate({ source, conflict }: Instance, modification: Field): Expansion {
    const inner =
      source instanceof TenterError
        ? placeholder(modification, source.message)
        : this.build(source);
    if (conflict) inner.roots[0]?.gameObject?.problems.push(conflict);
    applyOverrides(modification, inner);
    applyRemovals(modification, inner);
    return inner;
  }

  private build(file: UnityFile): Expansion {
    const scope: Scope = new Map();
    const own: UnityObject[] = [];
    const placements: Placement[] = [];
    const instances = new Map<string, { inner: Expansion; isMissing: boolean }>();
    for (const instance of this.instancesOf(file)) {
      const { document, source } = instance;
      const modification = new Field(document.fields.get('m_Modification'), scope);
      const inner = this.instantiate(instance, modification);
      instances.set(document.id, { inner, isMissing: source instanceof TenterError });
      const instanceId = BigInt(document.id);
      for (const [id, object] of inner.scope) {
        if (/^-?\d+$/.test(id)) scope.set(nestedId(instanceId, id), object);
      }
      const [root] = inner.roots;
      if (!root) continue;
      scope.set(document.id, root); // as the list of a scene's roots refers to it
      placements.push({ root, modification });
    }
    for (const document of file.documents) {
      if (document.classId === classIds.prefabInstance) continue;
      const object = new UnityObject(document, scope);
      const instance = document.isStripped && instances.get(instanceIdOf(object) ?? '');
      const meant = instance ? aliasTarget(object, instance.inner, instance.isMissing) : object;
      if (!document.isStripped) own.push(object);
      if (meant && (instance || !document.isStripped)) scope.set(document.id, meant);
    }
    return { scope, roots: linkObjects(file, own, placements) };
  }

  /** The file's root transforms. */
  expand(file: UnityFile): UnityObject[] {
    if (this.sizeOf(file, []) > limits.nodes) {
      throw new TenterError(`${file.path}, with its prefabs expanded, ${errors.tooManyNodes}`);
    }
    return this.build(file).roots;
  }
}
