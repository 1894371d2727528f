/** Turns a root canvas and all below it into a scene. */
import { limits } from '../../properties/limits.js';
import type { Scene } from '../index.js';
import { letPointerThrough } from './canvases.js';
import { conversions } from './components.js';
import {
  type Importing,
  type Json,
  NodeConversion,
  nameOf,
  SceneConversion,
} from './conversion.js';
import { noteOtherEvents } from './events.js';
import { convertFields, slotOf } from './fields.js';
import { type GameObject, isEnabled, type Part } from './hierarchy.js';
import { noteComponent, noteOutsider, noteProblems, scriptName } from './left-out.js';
import { convertTransform } from './transforms.js';

const keyOf = ({ className }: Part): string | undefined => className && conversions[className]?.[0];

/** Where Unity has several components for one slot, the first that is enabled. */
function chosenParts(at: NodeConversion): Set<Part> {
  const bySlot = new Map<string, Part>();
  const effects: Part[] = [];
  for (const part of at.gameObject.parts) {
    const slot = slotOf(keyOf(part) ?? '');
    const rival = bySlot.get(slot);
    if (slot === 'effect') effects.push(part);
    else if (slot && (!rival || (isEnabled(part) && !isEnabled(rival)))) bySlot.set(slot, part);
  }
  return new Set([...bySlot.values(), ...effects.slice(0, limits.effects)]);
}

function noteLosses(at: NodeConversion, { object, className, isForeign }: Part): void {
  if (isForeign) {
    const base = className === 'RaycastReceiver' ? 'a clear image' : className;
    at.note('script', `${scriptName(at.project, object)}, which became ${base}`);
  }
  const material = object.get('m_Material').asset;
  if (material) at.note('material', nameOf(at.project, material));
}

function convertParts(at: NodeConversion, node: Json): void {
  const chosen = chosenParts(at);
  const effects: Json[] = [];
  for (const part of at.gameObject.parts) {
    if (part.className) noteOtherEvents(at, part.object);
    const [key, special] = (part.className && conversions[part.className]) || [];
    if (!key) noteComponent(at.scene.importing, at.gameObject, part);
    else if (!chosen.has(part))
      at.note('component', `${part.className}, one more than a node can have`);
    else {
      noteLosses(at, part);
      const fields = convertFields(at, key, part.object, special?.(at, part.object));
      if (slotOf(key) === 'effect') effects.push({ [key]: fields });
      else node[key] = fields;
    }
  }
  if (effects.length) node.effects = effects;
}

function convertNode(scene: SceneConversion, gameObject: GameObject): Json {
  const at = new NodeConversion(scene, gameObject);
  noteProblems(scene.importing, gameObject);
  const node = convertTransform(at);
  if (gameObject === scene.root) node.canvas = {};
  convertParts(at, node);
  letPointerThrough(at, node);
  // Layout groups pass over a child with no rectangle.
  if (!gameObject.hasRect) node.layoutElement = { ignoreLayout: true };
  for (const child of gameObject.children) {
    if (!child.holdsUI) noteOutsider(scene.importing, child, () => false);
  }
  const children = gameObject.nodeChildren.map((child) => convertNode(scene, child));
  return children.length ? { ...node, children } : node;
}

export function convertCanvas(importing: Importing, canvas: GameObject): Scene {
  const conversion = new SceneConversion(importing, canvas);
  const root = convertNode(conversion, canvas);
  const declared = (['sprites', 'fonts'] as const)
    .filter((kind) => conversion[kind].descriptions.size)
    .map((kind) => [kind, Object.fromEntries(conversion[kind].descriptions)]);
  return { version: 1, ...Object.fromEntries(declared), root };
}
