/** The fixed list of Unity's own methods, and the saved calls that do the same here. */
import type { SavedCall } from '../index.js';
import { animationCall } from './animation-calls.js';
import type { Playback } from './animators.js';
import { type Call, describeCall } from './calls.js';
import { keyOf } from './components.js';
import type { NodeConversion } from './conversion.js';
import { propertyOf } from './fields.js';
import type { GameObject, Part } from './hierarchy.js';
import { Field } from './objects.js';
import { labelText, textMeshProScaling } from './text.js';
import { classIds } from './unity-file.js';

/** It acts on a game object, whose path is not yet written. */
export type OwnCall = SavedCall & { on: GameObject };

const lastSibling = 2 ** 30;

const selectable = { Select: { invoke: 'select' } } as const;

const silently = (set: string): SavedCall => ({ set, silent: true });

/** By the key of the component. Setters that go by a property's own name are not listed. */
const methods: Record<string, Record<string, SavedCall>> = {
  node: {
    SetActive: { set: 'active' },
    SetActiveRecursively: { set: 'active' },
    set_active: { set: 'active' },
    set_name: { set: 'name' },
    SetAsFirstSibling: { set: 'siblingIndex', argument: 0 },
    SetAsLastSibling: { set: 'siblingIndex', argument: lastSibling },
    SetSiblingIndex: { set: 'siblingIndex' },
    SetParent: { invoke: 'setParent' },
    set_parent: { invoke: 'setParent' },
  },
  image: { set_overrideSprite: { set: 'image.sprite' } },
  text: {
    SetText: { set: 'text.text' },
    set_richText: { set: 'text.supportRichText' },
    set_enableAutoSizing: { set: 'text.resizeTextForBestFit' },
  },
  selectable,
  button: selectable,
  toggle: { ...selectable, SetIsOnWithoutNotify: silently('toggle.isOn') },
  slider: { ...selectable, SetValueWithoutNotify: silently('slider.value') },
  scrollbar: { ...selectable, SetValueWithoutNotify: silently('scrollbar.value') },
  dropdown: {
    ...selectable,
    SetValueWithoutNotify: silently('dropdown.value'),
    ClearOptions: { set: 'dropdown.options', argument: [] },
    Show: { invoke: 'dropdown.show' },
    Hide: { invoke: 'dropdown.hide' },
  },
  inputField: {
    ...selectable,
    SetTextWithoutNotify: silently('inputField.text'),
    ActivateInputField: { invoke: 'inputField.activateInputField' },
    DeactivateInputField: { invoke: 'inputField.deactivateInputField' },
  },
  scrollRect: { StopMovement: { invoke: 'scrollRect.stopMovement' } },
};

function listed(key: string, method: string): SavedCall | undefined {
  const known = methods[key] ?? {};
  if (Object.hasOwn(known, method)) return known[method];
  const name = /^set_(\w+)$/.exec(method)?.[1];
  return name && key !== 'node' && propertyOf(key, name) ? { set: `${key}.${name}` } : undefined;
}

/** Undefined where the event's own value is meant. */
function argumentFor(at: NodeConversion, own: SavedCall, call: Call, part?: Part): unknown {
  const { argument } = call;
  const [key = '', name = ''] = own.set?.split('.') ?? [];
  const type = propertyOf(key, name)?.type;
  // The assets that a value names are declared in the scene of the node that takes it.
  const { nodes, paths } = at.scene.importing;
  const taker = nodes.get(paths.ownerOf(call.target.object) ?? at.gameObject) ?? at;
  if (!(argument instanceof Field)) {
    if (part && own.set === 'text.text' && typeof argument === 'string')
      return labelText(taker, part, argument);
    if (part?.className !== 'TextMeshProUGUI' || typeof argument !== 'number' || !taker.node.text)
      return own.argument ?? argument;
    const { scale = 1, shift = 0 } = textMeshProScaling(taker, part.object, own.set ?? '');
    return argument * scale + shift;
  }
  if (type === 'sprite' || type === 'texture') return taker.sprite(argument, type) ?? null;
  if (type === 'font') return taker.font(argument)[1] ?? null;
  const node = at.pathAnywhere(argument);
  return node === undefined ? null : { node };
}

/** An object above some canvases shows and hides each that nothing else keeps hidden. */
const rootsBelow = ({ scene }: NodeConversion, holder: GameObject): GameObject[] =>
  scene.paths.canvases.filter(
    ({ lineage }) =>
      lineage.includes(holder) && lineage.every((each) => each === holder || each.isActive),
  );

function animationCalls(at: NodeConversion, playbacks: Set<Playback>, call: Call) {
  const calls: OwnCall[] = [];
  for (const playback of playbacks) {
    const own = animationCall(playback, call);
    if (!own) return undefined;
    if (typeof own === 'object') calls.push({ on: playback.host.gameObject, ...own });
    else at.note('animation', `the call ${describeCall(call)} was left out, as ${own}`);
  }
  return calls;
}

/** Undefined for a method that is the app's to supply. */
export function ownCalls(at: NodeConversion, call: Call): OwnCall[] | undefined {
  const { paths } = at.scene;
  const { object } = call.target;
  const owner = paths.ownerOf(object);
  if (!object || !owner) return undefined;
  const part = owner.parts.find((each) => each.object === object);
  if (part?.className === 'EventSystem' && call.method === 'SetSelectedGameObject') {
    const on = call.argument instanceof Field ? paths.ownerOf(call.argument.object) : undefined;
    return on && paths.rootOf(on) ? [{ on, invoke: 'select' }] : undefined;
  }
  const playbacks = [owner, ...paths.canvases]
    .flatMap((each) => at.scene.importing.nodes.get(each)?.playback ?? [])
    .filter(({ sources }) => sources.has(object));
  if (playbacks.length) return animationCalls(at, new Set(playbacks), call);
  const isNode = object.isTransform || object.classId === classIds.gameObject;
  const own = listed(isNode ? 'node' : (part && keyOf(part)) || '', call.method);
  if (!own) return undefined;
  const targets = paths.rootOf(owner) ? [owner] : own.set === 'active' ? rootsBelow(at, owner) : [];
  const argument = argumentFor(at, own, call, part);
  const lacksValue = own.set ? argument === undefined && !call.isDynamic : argument === null;
  if (!targets.length || lacksValue) return undefined;
  return targets.map((on) => ({ on, ...own, ...(argument !== undefined && { argument }) }));
}
