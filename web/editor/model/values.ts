/** Writes one property, both to a live node and to the scene's JSON. */
import type { UINode, Vector2 } from '../../index.js';
import { authoredValue, effectsOf, propertiesOf, writePath } from '../../inspector/properties.js';
import { nodeField } from '../../scene/schema.js';
import { setOptions } from '../../widgets/index.js';
import type { Session } from './session.js';
import { isShortWidget, type Json, objectAt, type SourceMap } from './source-map.js';

/** Drops the noise of 32-bit floats. */
const tidy = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === 'number' && !Number.isInteger(part) ? Number(part.toPrecision(7)) : part,
  );

/** As hex, if that is exact. */
function colorOf(channels: number[]): string | number[] {
  const bytes = channels.map((channel) => channel * 255);
  if (bytes.some((byte) => Math.abs(byte - Math.round(byte)) > 1e-3)) {
    return channels.map((channel) => +channel.toFixed(4));
  }
  const digits = bytes.map((byte) => Math.round(byte).toString(16).padStart(2, '0'));
  return `#${digits.slice(0, digits[3] === 'ff' ? 3 : 4).join('')}`;
}

export const authoredPair = (node: UINode, name: string): Vector2 =>
  authoredValue(node, nodeField(name)) as Vector2;

/** A node that was written with offsets stays so. They would overrule the other two anyway. */
export function keepOffsets(node: UINode, holder: Json): void {
  if (!holder.offsetMin && !holder.offsetMax) return;
  const position = authoredPair(node, 'anchoredPosition');
  const size = authoredPair(node, 'sizeDelta');
  const corner = (side: number) =>
    ([0, 1] as const).map(
      (axis) => +(position[axis] + size[axis] * (side - node.pivot[axis])).toFixed(3),
    );
  Object.assign(holder, { offsetMin: corner(0), offsetMax: corner(1) });
  delete holder.anchoredPosition;
  delete holder.sizeDelta;
}

function written(node: UINode, path: string, value: unknown): unknown {
  const isColor = () => propertiesOf(node).find((each) => each.path === path)?.type === 'color';
  if (Array.isArray(value) && value.length === 4 && isColor()) return colorOf(value);
  return tidy(value);
}

/** A short widget has no place for changes to its parts, so it is written out before one. */
export function mapReaching(session: Session, node: UINode): SourceMap {
  const { map } = session.editable;
  const widget = map.shortWidgetOf(node);
  if (!widget || widget === node) return map;
  map.expand(widget);
  return session.remap();
}

function writeOptions(session: Session, node: UINode, options: Json): void {
  const { map } = session.editable;
  if (!map.shortWidgetOf(node) && map.templateOf(node)) {
    throw new Error(
      `${node.path} comes from the template ${map.templateOf(node)}. Unpack it to change its options.`,
    );
  }
  const old = (node.widget.options ?? {}) as Json;
  const differs = (key: string) => JSON.stringify(old[key]) !== JSON.stringify(options[key]);
  const keys = Object.keys({ ...old, ...options }).filter(differs);
  setOptions(node, Object.fromEntries(keys.map((key) => [key, options[key]])));
  if (map.shortWidgetOf(node) === node) {
    for (const key of keys) {
      const written = objectAt(objectAt(map.makeHolder(node), 'widget'), 'options');
      if (options[key] === undefined) delete written[key];
      else written[key] = options[key];
    }
  } else
    mapReaching(session, node).expand(node, (each) => 'template' in each || isShortWidget(each));
  session.remap();
}

/** Within an edit. The path may also be a component's key, or `effects`. */
export function writeValue(session: Session, node: UINode, path: string, value: unknown): void {
  if (path === 'name') {
    rename(session, node, value as string);
    return;
  }
  if (path === 'widget.options') {
    writeOptions(session, node, (value ?? {}) as Json);
    return;
  }
  const map = mapReaching(session, node);
  writePath(node, path, value);
  // To a short widget, a size means that it no longer fits its content on either axis.
  const isSized = path === 'sizeDelta' && map.shortWidgetOf(node);
  // Effects are replaced as a whole, so a copy of a template needs a list of its own.
  if (path.startsWith('effects.') && !map.read(node, 'effects')) {
    map.write(node, 'effects', tidy(effectsOf(node)));
  }
  map.write(node, path, written(node, path, isSized ? node.sizeDelta : value));
  if (['anchoredPosition', 'sizeDelta', 'pivot'].includes(path))
    keepOffsets(node, map.makeHolder(node));
}

/** The description of a node that is to be renamed, moved or removed, or given children. */
export function ownDescriptionOf(session: Session, node: UINode) {
  const map = mapReaching(session, node);
  const description = map.descriptionOf(node);
  if (description) return description;
  const way = `Choose Unpack from its menu first`;
  throw new Error(`${node.path} is part of the template ${map.templateOf(node)}. ${way}.`);
}

function rename(session: Session, node: UINode, name: string): void {
  const description = ownDescriptionOf(session, node);
  session.restructure(() => {
    node.name = name;
    description.name = name;
  });
}
