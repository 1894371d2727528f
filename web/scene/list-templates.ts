/** Carries an update of a recycled list's template over to the items that were copied from it. */
import type { Pointer } from '../core/exports.js';
import { snapshot } from './expand.js';
import { same } from './same.js';
import { fieldsByLabel } from './schema.js';
import { childrenOf } from './structure.js';
import type { World } from './world.js';

/** A build without lists has no such field, and no list to ask it of. */
const id = fieldsByLabel.get('recycledList.template')?.id ?? 0;

function isInside({ exports }: World, node: Pointer, ancestor: Pointer): boolean {
  let each = node;
  while (each && each !== ancestor) each = exports.parentOf(each);
  return each !== 0;
}

/** Call it before an update of `top`, and call what it gives afterwards. */
export function watchTemplates(world: World, top: Pointer): () => void {
  const { exports, updates } = world;
  const templateOf = (list: Pointer) =>
    exports.addressOf(list, id) && exports.getReference(list, id);
  const watched = [...updates.lists].flatMap((list) => {
    const template = templateOf(list);
    const mayChange =
      template && (isInside(world, template, top) || isInside(world, top, template));
    return mayChange ? { list, template, before: snapshot(world, template) } : [];
  });
  return () => {
    for (const { list, template, before } of watched) {
      const after = templateOf(list) === template ? snapshot(world, template) : before;
      if (same(after, before)) continue;
      for (const item of childrenOf(world, list))
        if (exports.isInternal(item)) world.guard(() => updates.patch(item, after, before));
      exports.rebind?.(list);
    }
  };
}
