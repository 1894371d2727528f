/** Materials: a program's own fragment code, for the nodes whose `material.name` refers to it. */
import { isRecord } from '../core/checks.js';
import { reasonFor, TenterError, unexpected, unknownKey } from '../core/errors.js';
import type { UI } from '../index.js';
import { type Definition, definitionsOf } from './definitions.js';
import {
  type MaterialTexture,
  type Slots,
  textureSlots,
  type Uniform,
  uniformSlots,
} from './slots.js';

export type { MaterialTexture, Uniform };

export interface MaterialDescription<Uniforms extends string, Textures extends string> {
  /** GLSL ES 3.00 that defines `vec4 shade(Fragment f)`. */
  fragment: string;
  /** Each is declared for the code: as a float, vec2, vec3, vec4 or mat4, by its first value. */
  uniforms?: Record<Uniforms, Uniform>;
  /** Up to four. The code reads each by calling it: `vec4 name(vec2 uv)`. */
  textures?: Record<Textures, MaterialTexture>;
}

export interface Material<Uniforms extends string = string, Textures extends string = string> {
  /** What a node's `material.name` refers to it by. */
  readonly name: string;
  /** Assigning to one rebuilds no mesh. */
  readonly uniforms: Record<Uniforms, Uniform>;
  /** Assign to one to show another picture. */
  readonly textures: Record<Textures, MaterialTexture>;
}

const keys = ['fragment', 'uniforms', 'textures'];
const identifier = /^(?!gl_|[uvo]_)[A-Za-z]\w{0,99}$/;
const most = { materials: 1024, values: 64, textures: 4, codeLength: 1_000_000 };

const isText = (value: unknown): value is string =>
  typeof value === 'string' &&
  value !== '' &&
  value.length <= most.codeLength &&
  !value.includes('\0');

function entriesOf<Value>(place: string, values: unknown, slots: Slots<Value>): [string, Value][] {
  if (!isRecord(values)) throw new TenterError(unexpected(place, values, 'an object'));
  for (const [key, value] of Object.entries(values)) {
    if (!identifier.test(key)) {
      const expected = 'a GLSL name that does not start with gl_, o_, u_ or v_';
      throw new TenterError(unexpected(`${place}: a key`, key, expected));
    }
    slots.check(`${place}.${key}`, value);
  }
  return Object.entries(values) as [string, Value][];
}

/** An object whose properties write through to C. */
function bind<Value>(
  place: string,
  definition: Definition,
  entries: [string, Value][],
  slots: Slots<Value>,
): Record<string, Value> {
  const set = (values: Record<string, Value>, key: string, value: Value): boolean => {
    if (definition.isReplaced) throw new TenterError(`${place} belong to a replaced material`);
    slots.write(`${place}.${key}`, definition.pointer, key, value);
    values[key] = value;
    return true;
  };
  const initial: Record<string, Value> = {};
  for (const [key, value] of entries) set(initial, key, value);
  return new Proxy(initial, {
    set(values, key: string, value) {
      if (Object.hasOwn(values, key)) return set(values, key, value);
      throw new TenterError(unknownKey(`${place}.${String(key)}`, Object.keys(values)));
    },
  });
}

/**
 * Defines a fragment shader that a node's `material.name` can use, for as long as the UI lasts.
 * Defining a name again replaces its code and values.
 */
export function defineMaterial<Uniforms extends string = never, Textures extends string = never>(
  ui: UI,
  name: string,
  description: MaterialDescription<Uniforms, Textures>,
): Material<Uniforms, Textures> {
  if (!ui?.world) throw new TenterError(unexpected('defineMaterial: ui', ui, 'a UI'));
  const world = ui.world.alive('defineMaterial');
  world.needFullBuild('defineMaterial');
  if (!isText(name)) throw new TenterError(unexpected('defineMaterial: name', name, 'a name'));
  const place = `material ${name}: `;
  const fragment = description?.fragment;
  if (!isText(fragment))
    throw new TenterError(unexpected(`${place}fragment`, fragment, 'GLSL code'));
  const stray = Object.keys(description).find((key) => !keys.includes(key));
  if (stray) throw new TenterError(unknownKey(place + stray, keys));

  const slots = { uniforms: uniformSlots(ui), textures: textureSlots(ui) };
  const uniforms = entriesOf(`${place}uniforms`, description.uniforms ?? {}, slots.uniforms);
  const textures = entriesOf(`${place}textures`, description.textures ?? {}, slots.textures);
  const count = new Set([...uniforms, ...textures].map(([key]) => key)).size;
  if (count < uniforms.length + textures.length) {
    throw new TenterError(`${place}a uniform and a texture have the same name`);
  }
  if (count > most.values || textures.length > most.textures) {
    const limit = `${most.values} uniforms and textures, of which ${most.textures} may be textures`;
    throw new TenterError(`${place}it passes the limit of ${limit}`);
  }

  if (!definitionsOf(ui).hasRoomFor(name, most.materials)) {
    throw new TenterError(`${place}it passes the limit of ${most.materials} materials in a UI`);
  }
  world.encode(`${name}\0${fragment}\0`);
  const code = world.bytes.indexOf(0, world.encoded) + 1;
  const pointer = world.exports.defineMaterial(world.encoded, code);
  if (pointer < 0) throw new TenterError(`${place}it ${reasonFor(-pointer)}`);
  const definition = definitionsOf(ui).replace({ pointer, name, fragment, isReplaced: false });
  world.askForFrame();
  return Object.freeze({
    name,
    uniforms: bind(`${place}uniforms`, definition, uniforms, slots.uniforms),
    textures: bind(`${place}textures`, definition, textures, slots.textures),
  });
}
