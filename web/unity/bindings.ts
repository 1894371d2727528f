/** Finds the property that a curve drives. */
import type { Property } from '../../properties/declaration.js';
import { keyOf } from './components.js';
import type { Json, NodeConversion } from './conversion.js';
import type { Curve } from './curves.js';
import { propertySavedAs, slotOf } from './fields.js';
import { isEnabled, type Part, renderModeOf, renderModes } from './hierarchy.js';
import { classOfScript } from './scripts.js';
import { textMeshProScaling } from './text.js';
import { classIds } from './unity-file.js';

/** The curve's values are multiplied by `scale`, and then `shift` is added. */
export interface Target {
  /** As a track names it, without the channel. */
  name: string;
  channel?: string;
  property: Property;
  scale?: number;
  shift?: number;
}

/** A string says why the curve cannot be carried. Undefined is for one that could not show. */
type Outcome = Target | string | undefined;

const noEquivalent = 'Tenter cannot animate it';

const channels: Record<string, string> = {
  ...Object.fromEntries([...'xyzwrgba'].map((letter) => [letter, letter])),
  ...{ width: 'z', height: 'w', m_Left: 'x', m_Bottom: 'y', m_Right: 'z', m_Top: 'w' },
};

/** The types that a curve of numbers can drive, with and without a channel. */
const scalars = ['number', 'integer', 'boolean'];
const vectors = ['vector2', 'vector4', 'color', 'padding'];

function targetIn(key: string, attribute: string, isReference = false): Target | undefined {
  const [, stem = '', last = ''] = /^(.*)\.(\w+)$/.exec(attribute) ?? [];
  const channel = Object.hasOwn(channels, last) ? channels[last] : undefined;
  const found = propertySavedAs(key, channel ? stem : attribute);
  const types = isReference ? ['sprite', 'texture'] : channel ? vectors : scalars;
  if (!found || found.property.isRequest || !types.includes(found.property.type)) return undefined;
  const name = key === 'node' ? found.name : `${key}.${found.name}`;
  return { name, channel, property: found.property };
}

const groups = ['horizontalLayoutGroup', 'verticalLayoutGroup', 'gridLayoutGroup'];

function enabledOn(at: NodeConversion | undefined, key: string): Json | undefined {
  const fields = at?.node[key] as Json | undefined;
  return fields?.enabled === false ? undefined : fields;
}

const parentOf = ({ gameObject: { parent }, scene }: NodeConversion) =>
  parent && scene.importing.nodes.get(parent);

/** Whether layout decides this part of the node's rectangle. */
function isDriven(at: NodeConversion, name: string, axis = 'x'): boolean {
  const parent = enabledOn(at, 'layoutElement')?.ignoreLayout ? undefined : parentOf(at);
  const key = groups.find((each) => enabledOn(parent, each));
  const aspect = enabledOn(at, 'aspectRatioFitter')?.aspectMode;
  const fitsParent = aspect === 'fitInParent' || aspect === 'envelopeParent';
  if (/^anchor/.test(name)) return !!key || fitsParent;
  if (name !== 'sizeDelta') return false;
  const [control, fit, mode] =
    axis === 'x'
      ? ['childControlWidth', 'horizontalFit', 'heightControlsWidth']
      : ['childControlHeight', 'verticalFit', 'widthControlsHeight'];
  const isControlled = !!key && enabledOn(parent, key)?.[control] !== false;
  return (
    isControlled || fitsParent || aspect === mode || !!enabledOn(at, 'contentSizeFitter')?.[fit]
  );
}

/** What takes a position from the parent's pivot to one from the anchors, if the file settles it. */
function anchorShift(at: NodeConversion, axis: string): number | undefined {
  const { transform, parent, hasRect } = at.gameObject;
  if (!hasRect || !parent?.hasRect) return 0;
  const own = (key: string) => transform.get(`${key}.${axis}`).number(0.5);
  const parents = (key: string) => parent.transform.get(`${key}.${axis}`).number(0.5);
  const anchor = own('m_AnchorMin') + (own('m_AnchorMax') - own('m_AnchorMin')) * own('m_Pivot');
  const share = parents('m_Pivot') - anchor;
  if (Math.abs(share) < 1e-6) return 0;
  const outer = parentOf(at);
  const isFixed =
    outer &&
    parent !== at.scene.root &&
    parents('m_AnchorMin') === parents('m_AnchorMax') &&
    !isDriven(outer, 'sizeDelta', axis);
  return isFixed ? share * parents('m_SizeDelta') : undefined;
}

const restingPlaces = new WeakMap<NodeConversion, Record<string, number>>();

/**
 * A position that layout decides is animated as an offset from where the node rests. Unity saves
 * zeros for it, and then the end of the first curve is the best guess.
 */
function asOffset(at: NodeConversion, target: Target, curve: Curve): Target {
  const { channel = 'x', shift = 0 } = target;
  const saved = at.gameObject.transform.get(`m_AnchoredPosition.${channel}`).number();
  const places = restingPlaces.get(at) ?? {};
  places[channel] ??= saved || (curve.keys.at(-1)?.value ?? 0) + shift;
  restingPlaces.set(at, places);
  at.note('animation', 'a position that layout decides is animated as an offset from it');
  return { ...target, name: 'offset', shift: shift - (places[channel] ?? 0) };
}

/** Unity's z, and its turns about x and y, have the opposite signs. */
function outOfPlane(at: NodeConversion, field: string, curve: Curve): Outcome {
  const isFlat = curve.keys.every(({ value }) => Math.abs(value) < 1e-4);
  if (isFlat && !at.node.transform3D) return undefined;
  at.node.transform3D ??= {};
  return { ...(targetIn('transform3D', field) as Target), scale: -1 };
}

function transformTarget(at: NodeConversion, curve: Curve): Outcome {
  const [field = '', axis = ''] = curve.attribute.split('.');
  const mode = renderModeOf(at.scene.root);
  if (field === 'm_LocalScale' && axis === 'z') return undefined;
  // The display drives the whole transform of such a root, in Unity too.
  if (at.gameObject === at.scene.root && mode !== renderModes.world) return undefined;
  if (field === 'localEulerAngles')
    return axis === 'z'
      ? targetIn('node', 'm_Rotation')
      : outOfPlane(at, `m_Rotation${axis}`, curve);
  if (field === 'm_LocalPosition' && axis === 'z')
    return mode === renderModes.overlay ? undefined : outOfPlane(at, 'm_Z', curve);
  const isLocal = field === 'm_LocalPosition';
  const found = targetIn('node', isLocal ? `m_AnchoredPosition.${axis}` : curve.attribute);
  if (!found) return noEquivalent;
  const shift = isLocal ? anchorShift(at, axis) : 0;
  if (shift === undefined) return "it depends on the parent's size; animate the anchored position";
  if (!isDriven(at, found.name, axis)) return { ...found, shift };
  if (found.name === 'anchoredPosition') return asOffset(at, { ...found, shift }, curve);
  return 'layout decides it';
}

function partFor({ gameObject }: NodeConversion, { classId, script }: Curve): Part | undefined {
  const className = script && classOfScript(script);
  const matches = gameObject.parts.filter(({ object, className: own }) => {
    if (classId !== classIds.script) return object.classId === classId;
    if (className) return own === className;
    return (
      `${Object.values(object.get('m_Script').asset ?? {})}` ===
      `${Object.values(script?.asset ?? {})}`
    );
  });
  return matches.find(isEnabled) ?? matches[0];
}

/** Saved fields that are not named after their properties. */
const renamed: [RegExp, string][] = [
  [/^m_FontData\.m_(Min|Max)Size/, 'm_ResizeText$1Size'],
  [/^m_FontData\./, ''],
  [/^m_fontSize(Min|Max)/, 'm_ResizeText$1Size'],
  [/^m_fontColor\./, 'm_Color.'],
];

function componentTarget(at: NodeConversion, curve: Curve): Outcome {
  const part = partFor(at, curve);
  if (!part) return 'the object has no such component';
  const key = at.parts.includes(part) && keyOf(part);
  if (!key) return part.className ? noEquivalent : 'its component did not come across';
  const isPro = part.className === 'TextMeshProUGUI';
  // TextMeshPro draws by neither of these, though the editor records them.
  if (isPro && /^m_(?:Color\.|fontColor32|fontSizeBase)/.test(curve.attribute)) return undefined;
  const attribute = renamed.reduce((name, [from, to]) => name.replace(from, to), curve.attribute);
  const target = targetIn(key, attribute, !!curve.references);
  if (!target) return noEquivalent;
  if (isPro)
    return { ...target, ...textMeshProScaling(at, part.object, target.name, target.channel) };
  if (slotOf(key) !== 'effect') return target;
  const effects = at.parts.filter((each) => slotOf(keyOf(each) ?? '') === 'effect');
  return { ...target, name: `effects.${effects.indexOf(part)}.${target.name}` };
}

/** `host` is the node that plays the clip. */
export function targetOf(at: NodeConversion, curve: Curve, host: NodeConversion): Outcome {
  const { classId, attribute } = curve;
  if (classId === classIds.transform || classId === classIds.rectTransform)
    return transformTarget(at, curve);
  if (classId !== classIds.gameObject) return componentTarget(at, curve);
  if (attribute !== 'm_IsActive') return noEquivalent;
  if (at !== host || at.gameObject !== at.scene.root) return targetIn('node', 'm_Active');
  // An inactive root would stop the animator that Unity has above it.
  if (at.node.active === false) at.node.canvas = { ...(at.node.canvas as Json), enabled: false };
  delete at.node.active;
  return targetIn('canvas', 'm_Enabled');
}
