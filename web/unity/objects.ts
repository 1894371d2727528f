/** Unity's objects with their prefab overrides, and typed access to their fields. */
import { memoize } from './attempts.js';
import { classIds, type UnityDocument } from './unity-file.js';
import type { Fields, Mapping, Value } from './yaml.js';

/** What the ids of one file mean, in one instance of that file. */
export type Scope = Map<string, UnityObject>;

export interface AssetReference {
  guid: string;
  fileId: string;
}

interface Override {
  /** Below the top-level field. */
  steps: string[];
  value: Value;
}

/** An override's reference is an id of the file that overrides, not of the one overridden. */
const scopeOfReference = new WeakMap<Mapping, Scope>();

const isMapping = (value: Value): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value that may be absent or of another shape than expected, as in files of any age. */
export class Field {
  constructor(
    readonly value: Value,
    private readonly scope?: Scope,
  ) {}

  get exists(): boolean {
    return this.value !== undefined;
  }

  at(key: string): Field {
    const { value } = this;
    const inner = isMapping(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    return new Field(inner, this.scope);
  }

  get text(): string {
    return typeof this.value === 'string' ? this.value : '';
  }

  /** NaN for text that is not a number. */
  number(absent = 0): number {
    return this.text === '' ? absent : Number(this.text);
  }

  flag(absent = false): boolean {
    return this.number(Number(absent)) !== 0;
  }

  get list(): Field[] {
    return Array.isArray(this.value) ? this.value.map((item) => new Field(item, this.scope)) : [];
  }

  get entries(): [string, Field][] {
    return isMapping(this.value) ? Object.keys(this.value).map((key) => [key, this.at(key)]) : [];
  }

  /** Undefined for a null reference. */
  get fileId(): string | undefined {
    const id = this.at('fileID').text;
    return id && id !== '0' ? id : undefined;
  }

  /** What it refers to in another file. */
  get asset(): AssetReference | undefined {
    const [guid, fileId] = [this.at('guid').text.toLowerCase(), this.fileId];
    return guid && fileId ? { guid, fileId } : undefined;
  }

  /** What it refers to in the same file. */
  get object(): UnityObject | undefined {
    const { fileId } = this;
    if (!fileId || this.asset) return undefined;
    return (scopeOfReference.get(this.value as Mapping) ?? this.scope)?.get(fileId);
  }

  /** A copy of this reference that keeps its meaning inside any other object. */
  get pinned(): Value {
    const copy = { fileID: this.at('fileID').text, guid: this.at('guid').text };
    if (this.scope) scopeOfReference.set(copy, this.scope);
    return copy;
  }
}

/** `room` bounds a list's growth, so that one number in a file cannot take all the memory. */
function overridden(old: Value, [step, ...rest]: string[], value: Value, room: number): Value {
  if (step === undefined) return value;
  if (step !== 'Array') {
    const mapping = isMapping(old) ? old : {};
    const inner = overridden(new Field(mapping).at(step).value, rest, value, room);
    return Object.defineProperty(mapping, step, { value: inner, enumerable: true, writable: true });
  }
  const list = Array.isArray(old) ? old : [];
  const [part = '', ...below] = rest;
  if (part === 'size') {
    const size = Math.min(Number(value) || 0, list.length + room);
    // Unity fills a longer list with copies of its last item.
    while (list.length < size) list.push(copyOf(list.at(-1)));
    return list.slice(0, Math.max(size, 0));
  }
  const index = Number(/^data\[(\d+)]$/.exec(part)?.[1]);
  if (index < list.length) list[index] = overridden(list[index], below, value, room);
  return list;
}

function copyOf(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!isMapping(value) || scopeOfReference.has(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copyOf(inner)]));
}

/** The importer asks for the same few hundred paths over and over. */
const stepsOf = memoize((path: string) => path.split('.'));

const noFields: Fields = { has: () => false, get: () => undefined };

export class UnityObject {
  /** Of a transform, in drawing order. */
  children: UnityObject[] = [];
  parent: UnityObject | undefined;
  /** Of a game object, its transform included. */
  components: UnityObject[] = [];
  /** Of a component. */
  gameObject: UnityObject | undefined;
  /** What could not be read about a game object, for the report. */
  problems: string[] = [];
  /** It stands for a model, or for an absent prefab that shows no sign of being a UI. */
  isUnrelated = false;
  readonly classId: number;
  readonly typeName: string;
  private readonly fields: Fields;
  private overrides: Map<string, Override[]> | undefined;

  constructor(
    document: Pick<UnityDocument, 'classId' | 'typeName'> & { fields?: Fields },
    private readonly scope?: Scope,
  ) {
    this.classId = document.classId;
    this.typeName = document.typeName;
    this.fields = document.fields ?? noFields;
  }

  get isTransform(): boolean {
    return this.classId === classIds.transform || this.classId === classIds.rectTransform;
  }

  has(key: string): boolean {
    return this.fields.has(key);
  }

  /** It is applied when the field is read, which most never are. */
  override(propertyPath: string, value: Value): void {
    const [key = '', ...steps] = propertyPath.split('.', 64);
    this.overrides ??= new Map();
    const earlier = this.overrides.get(key);
    if (earlier) earlier.push({ steps, value });
    else this.overrides.set(key, [{ steps, value }]);
  }

  private current(key: string): Value {
    const overrides = this.overrides?.get(key);
    if (!overrides) return this.fields.get(key);
    const room = overrides.length + 64;
    return overrides.reduce(
      (old, { steps, value }) => overridden(old, steps, value, room),
      copyOf(this.fields.get(key)),
    );
  }

  /** The first that exists of several dotted paths, since Unity's versions rename fields. */
  get(...paths: string[]): Field {
    for (const path of paths) {
      const steps = stepsOf(path);
      let field = new Field(this.current(steps[0] ?? ''), this.scope);
      for (let index = 1; index < steps.length; index++) field = field.at(steps[index] ?? '');
      if (field.exists) return field;
    }
    return new Field(undefined);
  }
}

/** The transform of a new game object that no file holds. */
export function emptyObject(name: string, classId: number): UnityObject {
  const gameObject = new UnityObject({ classId: classIds.gameObject, typeName: 'GameObject' });
  const transform = new UnityObject({ classId, typeName: 'Transform' });
  gameObject.override('m_Name', name);
  gameObject.components.push(transform);
  transform.gameObject = gameObject;
  return transform;
}
