import type { UINode } from '../../index.js';
import { driversOf } from '../../inspector/drivers.js';
import { nameOf } from '../../inspector/panel/dom.js';

const subjects = {
  position: ['anchoredPosition'],
  width: ['sizeDelta', 0],
  height: ['sizeDelta', 1],
  rotation: ['rotation'],
  anchoring: ['anchorMin'],
} as const;

export type Subject = keyof typeof subjects;

/** Such as "verticalLayoutGroup on List". Undefined if the user decides it. */
export function driverOf(node: UINode, subject: Subject): string | undefined {
  if (!node.parent) return 'the display';
  const [path, axis] = subjects[subject] as readonly [string, number?];
  const driver = driversOf(node, path).find((each) => each.axis === axis);
  if (driver) {
    return driver.node === node
      ? `its ${driver.component}`
      : `${driver.component} on ${nameOf(driver.node)}`;
  }
  return undefined;
}

/** Why none of the subjects can be changed. Undefined if one can. */
export function refusalFor(node: UINode, ...wanted: Subject[]): string | undefined {
  const drivers = wanted.map((subject) => driverOf(node, subject));
  if (drivers.includes(undefined)) return undefined;
  const what = `The ${wanted.join(' and ')} of ${nameOf(node)} ${wanted.length > 1 ? 'are' : 'is'}`;
  return `${what} driven by ${[...new Set(drivers)].join(' and ')}.`;
}

export function requireFree(node: UINode, ...wanted: Subject[]): void {
  const refusal = refusalFor(node, ...wanted);
  if (refusal) throw new Error(refusal);
}
