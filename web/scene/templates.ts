/** Named subtrees. Each is built once under a hidden root, which checks it and lets C copy it. */
import { errors, limits } from '../../properties/limits.js';
import { isRecord } from '../core/checks.js';
import { show, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { buildNodes, last } from './build.js';
import type { Asset } from './libraries.js';
import { Names } from './names.js';
import { components } from './schema.js';
import type { World } from './world.js';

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
  /** 0 once it is no longer declared. */
  prototype: Pointer = 0;
  /** The hidden root of the prototypes that were declared together, and how many are left. */
  holder!: { node: Pointer; count: number };
  /** False if it holds what a copy would lose: a path that leads out, a request, assets or code. */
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
    // `update` remembers what these say, and a copy made in C would not.
    if (
      copy.assets ||
      copy.keep ||
      copy.key !== undefined ||
      (copy.inputField as Description)?.text
    )
      template.isCopyable = false;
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
      : templatesOf(this.world).get(this.scope, name);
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

export class Templates {
  readonly declared: Names<Template>;
  /** Prototypes and holders that are no longer needed. C cannot destroy one node inside another. */
  private readonly orphans: Pointer[] = [];

  constructor(private readonly world: World) {
    this.declared = new Names(world, (template) => {
      const { holder } = template;
      this.orphans.push(--holder.count ? template.prototype : holder.node);
      template.prototype = 0;
      template.isCopyable = false;
    });
  }

  /** Destroys the prototypes of templates that are no longer declared. */
  sweep(): void {
    const { world, orphans } = this;
    while (orphans.length && !world.isDestroyed) {
      for (const orphan of orphans.splice(0)) world.exports.destroyNode(orphan);
    }
  }

  /** Declares all of them, or none. They may name `assets`, which the scope has yet to declare. */
  declare(scope: Pointer, list: Description = {}, assets: Asset[] = []): void {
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
    const node = buildNodes(
      world,
      scope,
      last,
      { name: 'templates', active: false },
      { prepare: (holder) => this.stock(holder, templates, assets) },
    );
    const holder = { node, count: templates.size };
    const { order } = world.loads;
    for (const template of templates.values()) {
      template.holder = holder;
      this.declared.add(scope, template, order);
    }
    this.sweep();
  }

  private stock(holder: Pointer, templates: Map<string, Template>, assets: Asset[]): void {
    const { world } = this;
    world.libraries.declare(holder, assets);
    for (const template of templates.values()) {
      const isPartial = !template.isCopyable;
      template.prototype = buildNodes(world, holder, last, template.description, { isPartial });
    }
    world.loads.checkTurn();
    world.libraries.sprites.removeAll(holder);
    world.libraries.fonts.removeAll(holder);
    world.check(world.exports.moveNode(holder, 0, last), holder, 'templates');
    world.exports.makeInternal(holder);
  }

  /** As with sprites, the nearest declaration above the node wins, and then the latest. */
  find(node: Pointer, name: unknown): Template | undefined {
    if (typeof name === 'string') return this.declared.find(node, name);
    return name instanceof Template ? name : undefined;
  }

  get(node: Pointer, name: unknown): Template {
    const template = this.find(node, name);
    if (template) return template;
    const { names } = this.declared;
    const known = names.length ? `: ${show(names)}` : ', but there are none';
    const expected = `the name of one of the scene's templates${known}`;
    throw this.world.errorAt(node, unexpected('template', name, expected));
  }
}

export function templatesOf(world: World): Templates {
  world.libraries.templates ??= new Templates(world);
  return world.libraries.templates;
}
