/** Joins one file's objects: components to game objects, and children to parents, in order. */
import { TenterError } from '../core/errors.js';
import type { Field, UnityObject } from './objects.js';
import { classIds, type UnityFile } from './unity-file.js';

/** A prefab instance's root, and the record that says where it goes. */
export interface Placement {
  root: UnityObject;
  modification: Field;
}

type Complain = (at: UnityObject | undefined, what: string) => void;

const rootOrderOf = (transform: UnityObject): number =>
  transform.get('m_RootOrder').number(Infinity);

function linkComponents(own: UnityObject[], complain: Complain): void {
  for (const gameObject of own.filter(({ classId }) => classId === classIds.gameObject)) {
    for (const item of gameObject.get('m_Component').list) {
      // The key is "component", or in old files the class id.
      const component = item.entries[0]?.[1].object;
      if (!component) complain(gameObject, 'a component');
      if (!component || component.gameObject) continue;
      component.gameObject = gameObject;
      gameObject.components.push(component);
    }
  }
  for (const added of own.filter((object) => !object.gameObject && object.has('m_GameObject'))) {
    added.gameObject = added.get('m_GameObject').object;
    added.gameObject?.components.push(added);
  }
}

function linkListedChildren(transforms: UnityObject[], complain: Complain): void {
  for (const parent of transforms) {
    for (const { object: child } of parent.get('m_Children').list) {
      if (!child?.isTransform) complain(parent.gameObject, 'a child');
      if (!child?.isTransform || child.parent) continue;
      child.parent = parent;
      parent.children.push(child);
    }
  }
}

/** Where newer files put each child that was added to an instance, in the order of adding. */
function insertionsOf(placements: Placement[]): Map<UnityObject | undefined, number> {
  const added = placements.flatMap(
    ({ modification }) => modification.at('m_AddedGameObjects').list,
  );
  return new Map(
    added.map((item, order) => {
      const index = item.at('insertIndex').number(-1);
      return [item.at('addedObject').object, index < 0 ? 2 ** 31 + order : index];
    }),
  );
}

function inSceneOrder(roots: UnityObject[], own: UnityObject[]): UnityObject[] {
  const listed = own.find(({ classId }) => classId === classIds.sceneRoots)?.get('m_Roots').list;
  const order = new Map(listed?.map(({ object }, index) => [object, index]));
  const indexOf = (root: UnityObject) => order.get(root) ?? rootOrderOf(root);
  return roots.sort((a, b) => indexOf(a) - indexOf(b) || 0);
}

/** Gives the transforms that are left with no parent. */
export function linkObjects(
  file: UnityFile,
  own: UnityObject[],
  placements: Placement[],
): UnityObject[] {
  const complain: Complain = (gameObject, what) => {
    const advice = 'restore it, or save it again in Unity';
    if (file.endsMidLine) throw new TenterError(`${file.path} is cut off; ${advice}`);
    gameObject?.problems.push(`${file.path} lists ${what} that it does not hold; ${advice}`);
  };
  linkComponents(own, complain);
  const transforms = own.filter((object) => object.isTransform);
  linkListedChildren(transforms, complain);

  const insertions = insertionsOf(placements);
  const unlisted = [
    ...transforms.map((child) => ({ child, father: child.get('m_Father') })),
    ...placements.map(({ root, modification }) => ({
      child: root,
      father: modification.at('m_TransformParent'),
    })),
  ]
    .filter(({ child }) => !child.parent)
    .map((each) => ({ ...each, index: insertions.get(each.child) ?? rootOrderOf(each.child) }))
    .sort((a, b) => a.index - b.index || 0);
  const roots: UnityObject[] = [];
  for (const { child, father, index } of unlisted) {
    child.parent = father.object;
    if (child.parent) child.parent.children.splice(index, 0, child);
    else roots.push(child);
    if (!child.parent && father.fileId) complain(child.gameObject, 'a parent');
  }
  refuseLoops(file, transforms);
  return inSceneOrder(roots, own);
}

function refuseLoops(file: UnityFile, transforms: UnityObject[]): void {
  const firstWalk = new Map<UnityObject, UnityObject>();
  for (const start of transforms) {
    let each: UnityObject | undefined = start;
    for (; each && !firstWalk.has(each); each = each.parent) firstWalk.set(each, start);
    if (!each || firstWalk.get(each) !== start) continue;
    const name = each.gameObject?.get('m_Name').text;
    throw new TenterError(`${file.path} is damaged: ${name} is its own ancestor; restore the file`);
  }
}
