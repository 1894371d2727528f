import { componentHooks, type Feature, features, services } from './core/features.js';
import { computedMembers } from './scene/computed.js';
import { UINode } from './scene/node.js';
import { UI } from './ui.js';

/** Like a class's own members, they are not enumerable. */
function addMembers(prototype: object, members: object = {}): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(members)))
    Object.defineProperty(prototype, name, { ...member, enumerable: false });
}

/** What it supplies replaces any earlier member, hook or service of the same name. */
export function addFeature(feature: Feature): void {
  features.push(feature);
  addMembers(UI.prototype, feature.ui);
  addMembers(UINode.prototype, feature.node);
  Object.assign(computedMembers, feature.computed);
  Object.assign(componentHooks, feature.components);
  Object.assign(services, feature.services);
}
