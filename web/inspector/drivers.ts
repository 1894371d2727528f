/** Names the component that decides a property in place of its authored value. C knows which. */
import {
  TN_DRIVES_ANCHORS,
  TN_DRIVES_HEIGHT,
  TN_DRIVES_POSITION,
  TN_DRIVES_ROTATION,
  TN_DRIVES_SCALE,
  TN_DRIVES_WIDTH,
} from '../generated/enums.js';
import type { UINode } from '../index.js';
import { type Component, components, fieldsByLabel } from '../scene/schema.js';

export interface Driver {
  /** The node that has the component. */
  node: UINode;
  /** The key of the component. */
  component: string;
  /** For a vector of which it decides only a part: 0 for x, 1 for y. */
  axis?: number;
}

const rectParts: Record<string, number[] | undefined> = {
  anchorMin: [TN_DRIVES_ANCHORS],
  anchorMax: [TN_DRIVES_ANCHORS],
  anchoredPosition: [TN_DRIVES_POSITION],
  sizeDelta: [TN_DRIVES_WIDTH, TN_DRIVES_HEIGHT],
  rotation: [TN_DRIVES_ROTATION],
  localScale: [TN_DRIVES_SCALE],
};

function driverOf({ world, pointer }: UINode, part: number, key = 0): Driver[] {
  const owner = world.exports.findDriver(pointer, part, key);
  if (!owner) return [];
  const component = components[world.word(world.scratch)] as Component;
  return [{ node: world.handle(owner), component: component.key }];
}

export function driversOf(node: UINode, path: string): Driver[] {
  node.live(path);
  const field = path.includes('.') && fieldsByLabel.get(path);
  if (field) return driverOf(node, 0, field.id);
  const parts = rectParts[path] ?? [];
  return parts.flatMap((part, axis) =>
    driverOf(node, part).map((driver) => (parts.length > 1 ? { ...driver, axis } : driver)),
  );
}
