/** Named subtrees. Each is built once under a hidden root, which checks it and lets C copy it. */
import { errors, limits } from '../../properties/limits.js';
import { isRecord } from '../core/checks.js';
import { show, unexpected } from '../core/errors.js';
import type { Made, Pointer } from '../core/exports.js';
import { buildNodes, last } from './build.js';
import { components } from './schema.js';
import type { World } from './world.js';

declare module '../core/exports.js' {
  interface Exports {
    makeInternal(node: Pointer): void;
    cloneNode(source: Pointer, parent: Pointer, index: number): Made;
  }
}

type Description = Record<string, unknown>;

const requestNames = components.flatMap(({ fields }) =>
  [...fields.values()].filter((field) => field.isRequest).map((field) => field.name),
);

export const isPlain = (value: unknown): value is Description =>
  isRecord(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;

export class Template {
  /** As it was written, with each template that it names looked up. */
  written!: Description;
  /** The same, with a name. */
  description!: Description;
  readonly uses = new Set<Template>();
  /** 0 once the node that declared it is destroyed. */
  prototype: Pointer = 0;
  /** False if it holds what a copy would lose: a path that leads out, a request, or code. */
  isCopyable = true;
  size = 0;
  depth = 0;

  constructor(readonly name: string) {}
}

/** Reads one list of templates, each after those that it uses. */
class Reader {
  readonly templates = new Map<string, Template>();
  private readonly open = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly scope: Pointer,
    private readonly list: Description,
  ) {}

  private refuse(name: string, reason: string): never {
    throw this.world.errorAt(this.scope, `templates.${name} ${reason}`);
  }

  read(name: string, above = 0): Template {
    const known = this.templates.get(name);
    if (known) return known;
    const written = this.list[name];
    if (!isRecord(written)) this.refuse(name, `is ${show(written)}; expected an object`);
    if (this.open.has(name)) this.refuse(name, 'contains itself');
    this.open.add(name);
    const template = new Template(name);
    template.written = this.node(template, written, 0, above) as Description;
    template.description = { name, ...template.written };
    this.templates.set(name, template);
    return template;
  }

  /** `above` counts the levels in the templates that are waiting for this one. */
  private node(template: Template, written: unknown, level: number, above: number): unknown {
    if (!isRecord(written)) return written;
    if (above + level > limits.depth) this.refuse(template.name, errors.tooDeep);
    const { template: name, children, ...properties } = written;
    const copy = this.value(template, properties, level) as Description;
    const inner = name === undefined ? undefined : this.inner(name, above + level + 1);
    if (inner) {
      copy.template = inner;
      template.uses.add(inner);
      template.isCopyable &&= inner.isCopyable;
    }
    template.size += inner?.size ?? 1;
    template.depth = Math.max(template.depth, level + 1 + (inner?.depth ?? 0));
    if (template.size > limits.nodes) this.refuse(template.name, errors.tooManyNodes);
    if (template.depth > limits.depth) this.refuse(template.name, errors.tooDeep);
    if (children !== undefined) {
      const copyChild = (child: unknown) => this.node(template, child, level + 1, above);
      copy.children = Array.isArray(children) ? children.map(copyChild) : children;
    }
    return copy;
  }

  private inner(name: unknown, above: number): Template {
    return typeof name === 'string' && Object.hasOwn(this.list, name)
      ? this.read(name, above)
      : this.world.libraries.templates.get(this.scope, name);
  }

  /** Copies plain data. Text that only looks like a path costs speed, and nothing else. */
  private value(template: Template, value: unknown, level: number, nesting = 0): unknown {
    const copy = (inner: unknown) => this.value(template, inner, level, nesting + 1);
    if (nesting < 8 && Array.isArray(value)) return value.map(copy);
    if (nesting < 8 && isPlain(value)) {
      if (requestNames.some((name) => name in value)) template.isCopyable = false;
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copy(inner)]));
    }
    const leadsOut =
      typeof value === 'string' && value.split('/').filter((step) => step === '..').length > level;
    if (leadsOut || value instanceof Object) template.isCopyable = false;
    return value;
  }
}

interface Shelf {
  /** The node that declared them, and the hidden root of their prototypes. */
  scope: Pointer;
  holder: Pointer;
  templates: Map<string, Template>;
}

export class Templates {
  /** Latest first. */
  private shelves: Shelf[] = [];
  private readonly scopes = new Set<Pointer>();
  /** Holders whose scope has gone. C cannot destroy one node while it destroys another. */
  private readonly orphans: Pointer[] = [];

  constructor(private readonly world: World) {
    world.forgetters.push((node) => {
      if (!this.scopes.delete(node)) return;
      for (const { scope, holder, templates } of this.shelves) {
        if (scope !== node) continue;
        this.orphans.push(holder);
        for (const template of templates.values()) {
          template.prototype = 0;
          template.isCopyable = false;
        }
      }
      this.shelves = this.shelves.filter(({ scope }) => scope !== node);
    });
  }

  /** Destroys a node, and the prototypes of the templates that its subtree declared. */
  destroy(node: Pointer): void {
    for (let each: Pointer | undefined = node; each; each = this.orphans.pop()) {
      this.world.exports.destroyNode(each);
    }
  }

  /** Declares all of them, or none. `prepare` may declare assets on the prototypes' parent. */
  declare(scope: Pointer, list: Description = {}, prepare?: (holder: Pointer) => void): void {
    const { world } = this;
    const reader = new Reader(world, scope, list);
    const { templates } = reader;
    let size = world.exports.nodeCount() + 1;
    for (const name of Object.keys(list)) {
      size += reader.read(name).size;
      if (size > limits.nodes) throw world.errorAt(scope, `templates ${errors.tooManyNodes}`);
    }
    if (!templates.size) return;
    // It starts under the scope, where the names of sprites and fonts have their meaning.
    const holder = buildNodes(
      world,
      scope,
      last,
      { name: 'templates', active: false },
      { prepare: (node) => this.stock(node, templates, prepare) },
    );
    world.exports.watchNode(scope);
    this.scopes.add(scope);
    this.shelves.unshift({ scope, holder, templates });
  }

  private stock(
    holder: Pointer,
    templates: Map<string, Template>,
    prepare?: (holder: Pointer) => void,
  ): void {
    const { world } = this;
    prepare?.(holder);
    for (const template of templates.values()) {
      const isPartial = !template.isCopyable;
      template.prototype = buildNodes(world, holder, last, template.description, { isPartial });
    }
    world.check(world.exports.moveNode(holder, 0, last), holder, 'templates');
    world.exports.makeInternal(holder);
  }

  declaredAt(node: Pointer): Template[] {
    if (!this.scopes.has(node)) return [];
    const own = this.shelves.filter(({ scope }) => scope === node);
    return own.flatMap(({ templates }) => [...templates.values()]);
  }

  /** As with sprites, the nearest declaration above the node wins, and then the latest. */
  find(node: Pointer, name: unknown): Template | undefined {
    if (typeof name !== 'string') return name instanceof Template ? name : undefined;
    const shelves = this.shelves.filter(({ templates }) => templates.has(name));
    for (let each = node; each && shelves.length > 1; each = this.world.exports.parentOf(each)) {
      const near = shelves.find(({ scope }) => scope === each);
      if (near) return near.templates.get(name);
    }
    return shelves[0]?.templates.get(name);
  }

  get(node: Pointer, name: unknown): Template {
    const template = this.find(node, name);
    if (template) return template;
    const names = this.shelves.flatMap(({ templates }) => [...templates.keys()]);
    const known = names.length ? `: ${show(names)}` : ', but there are none';
    const expected = `the name of one of the scene's templates${known}`;
    throw this.world.errorAt(node, unexpected('template', name, expected));
  }
}
