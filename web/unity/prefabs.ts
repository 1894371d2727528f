/** Turns a file into a tree of objects, with every prefab instance expanded and overridden. */
import { TenterError } from '../core/errors.js';
import { memoize, orError } from './attempts.js';
import { linkObjects, type Placement } from './links.js';
import { emptyObject, Field, type Scope, UnityObject } from './objects.js';
import type { Project } from './project.js';
import { classIds, type UnityDocument, type UnityFile } from './unity-file.js';

interface Expansion {
  scope: Scope;
  /** The transforms with no parent, in order. */
  roots: UnityObject[];
  isMissing?: boolean;
}

interface Instance {
  document: UnityDocument;
  /** The prefab, or why it cannot be had. */
  source: UnityFile | TenterError;
  conflict: string | undefined;
  /** The project has a prefab of that GUID, readable or not. */
  isPresent: boolean;
}

/** Far more than Unity's editor can handle, and far less than the call stack can. */
const deepestNesting = 100;

/** Each takes about 6 kB while it is converted, and a JavaScript heap may have only 2 GB. */
const mostObjects = 200_000;

/** A node with more components than this counts as several towards the limit. */
const objectsInANode = 8;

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

/** One empty object for a prefab that cannot be read. It keeps its place, and what was added to it. */
function placeholder(modification: Field, problem: string, isPresent: boolean): Expansion {
  const changes = modification.at('m_Modifications').list;
  const targetOf = (path: RegExp) =>
    changes.find((change) => path.test(change.at('propertyPath').text))?.at('target').fileId;
  // Unity always overrides these on an instance's root, and seldom below it.
  const rectId = targetOf(/^m_Pivot\./) ?? targetOf(/^m_(?:Anchor|SizeDelta)/);
  const root = emptyObject('Missing Prefab', rectId ? classIds.rectTransform : classIds.transform);
  const scope: Scope = new Map([[rectId ?? '', root]]);
  const gameObject = root.gameObject as UnityObject;
  scope.set(targetOf(/^m_Name$/) ?? '', gameObject);
  gameObject.problems.push(problem);
  gameObject.isUnrelated = !rectId && !isPresent;
  return { scope, roots: [root], isMissing: true };
}

/** What was added to an object that its prefab no longer has goes to the instance's root. */
function aliasTarget(alias: UnityObject, { scope, roots: [root], isMissing }: Expansion) {
  const { fileId } = alias.get('m_CorrespondingSourceObject', 'm_PrefabParentObject');
  const found = fileId && scope.get(fileId);
  if (found) return found;
  if (alias.isTransform) return root;
  return isMissing && alias.classId === classIds.gameObject ? root?.gameObject : undefined;
}

export class Prefabs {
  private readonly sizes = new Map<UnityFile, number>();

  constructor(private readonly project: Project) {}

  private prefabFile(guid: string): UnityFile {
    const path = this.project.pathOf(guid, 'prefab');
    if (/\.prefab$/i.test(path)) return this.project.file(path);
    throw new TenterError(`${path} is a model, and Tenter draws only UI`);
  }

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
      const file = orError(() => this.prefabFile(source.guid));
      const isPresent = /\.prefab$/i.test(this.project.find(source.guid) ?? '');
      return { document, source: file, conflict: this.project.conflictOf(source.guid), isPresent };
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
    size = Math.max(own.length, file.documents.length / objectsInANode);
    for (const { source } of this.instancesOf(file)) {
      size += source instanceof TenterError ? 1 : this.sizeOf(source, [...enclosing, file]);
    }
    this.sizes.set(file, size);
    return size;
  }

  private instantiate({ source, conflict, isPresent }: Instance, modification: Field): Expansion {
    const inner =
      source instanceof TenterError
        ? placeholder(modification, source.message, isPresent)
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
    const instances = new Map<string, Expansion>();
    for (const instance of this.instancesOf(file)) {
      const { document } = instance;
      const modification = new Field(document.fields.get('m_Modification'), scope);
      const inner = this.instantiate(instance, modification);
      instances.set(document.id, inner);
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
      if (!document.isStripped) own.push(object);
      const inner = document.isStripped ? instances.get(instanceIdOf(object) ?? '') : undefined;
      const meant = document.isStripped ? inner && aliasTarget(object, inner) : object;
      if (meant) scope.set(document.id, meant);
    }
    return { scope, roots: linkObjects(file, own, placements) };
  }

  /** The file's root transforms. */
  expand(file: UnityFile): UnityObject[] {
    if (this.sizeOf(file, []) > mostObjects) {
      throw new TenterError(
        `${file.path}, with its prefabs expanded, is past the limit of ${mostObjects.toLocaleString('en-US')} game objects`,
      );
    }
    return this.build(file).roots;
  }
}
