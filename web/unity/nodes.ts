/** Turns each root canvas and all below it into a scene. */
import { limits } from '../../properties/limits.js';
import type { Scene } from '../index.js';
import { convertAnimation } from './animators.js';
import { letPointerThrough } from './canvases.js';
import { conversions, keyOf } from './components.js';
import {
  type Importing,
  type Json,
  NodeConversion,
  nameOf,
  SceneConversion,
} from './conversion.js';
import { convertEvents } from './events.js';
import { convertFields, slotOf } from './fields.js';
import { type GameObject, isEnabled, type Part } from './hierarchy.js';
import { noteComponent, noteNonNode, noteProblems, scriptName } from './left-out.js';
import { convertTransform } from './transforms.js';
import { classIds } from './unity-file.js';
import { noteUnmatched } from './unmatched.js';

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

const animates = ({ object: { classId } }: Part): boolean =>
  classId === classIds.animator || classId === classIds.animation;

function convertParts(at: NodeConversion): void {
  const chosen = chosenParts(at);
  const effects: Json[] = [];
  for (const part of at.gameObject.parts) {
    const [key, special] = (part.className && conversions[part.className]) || [];
    if (animates(part)) continue;
    noteUnmatched(at, part);
    if (!key) noteComponent(at.scene.importing, at.gameObject, part);
    else if (!chosen.has(part))
      at.note('setting', `${part.className}, one more than a node can have`);
    else {
      noteLosses(at, part);
      const fields = convertFields(at, key, part.object, special?.(at, part.object));
      if (slotOf(key) === 'effect') effects.push({ [key]: fields });
      else at.node[key] = fields;
      at.parts.push(part);
    }
  }
  if (effects.length) at.node.effects = effects;
}

function convertNode(scene: SceneConversion, gameObject: GameObject): void {
  const at = new NodeConversion(scene, gameObject);
  const { node } = at;
  scene.importing.nodes.set(gameObject, at);
  noteProblems(scene.importing, gameObject);
  Object.assign(node, convertTransform(at));
  if (gameObject === scene.root) node.canvas = {};
  convertParts(at);
  letPointerThrough(at, node);
  // Layout groups pass over a child with no rectangle.
  if (!gameObject.hasRect) node.layoutElement = { ignoreLayout: true };
  for (const child of gameObject.children) {
    if (child.holdsUI) convertNode(scene, child);
    else noteNonNode(scene.importing, child);
  }
}

function withChildren(importing: Importing, gameObject: GameObject): Json {
  const node = importing.nodes.get(gameObject)?.node ?? {};
  const children = gameObject.nodeChildren.map((child) => withChildren(importing, child));
  return children.length ? { ...node, children } : node;
}

function sceneOf(conversion: SceneConversion): Scene {
  const root = withChildren(conversion.importing, conversion.root);
  const name = conversion.paths.rootNames.get(conversion.root);
  const declared = (['sprites', 'fonts'] as const)
    .filter((kind) => conversion[kind].descriptions.size)
    .map((kind) => [kind, Object.fromEntries(conversion[kind].descriptions)]);
  return { version: 1, ...Object.fromEntries(declared), root: { ...root, ...(name && { name }) } };
}

/** The canvases go through each step together, since one's calls can act on another's nodes. */
export function convertCanvases(importing: Importing): Map<GameObject, Scene> {
  const scenes = importing.paths.canvases.map((root) => new SceneConversion(importing, root));
  for (const conversion of scenes) convertNode(conversion, conversion.root);
  convertAnimation(importing);
  for (const at of importing.nodes.values()) convertEvents(at);
  return new Map(scenes.map((conversion) => [conversion.root, sceneOf(conversion)]));
}
