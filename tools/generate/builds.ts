/** What each build of the C core holds. The lean one is compiled with TN_LEAN defined. */
import { errors, largestNumber, limits } from '../../properties/limits.ts';
import { type Module, modules } from '../../properties/modules.ts';
import { constant, snake } from './names.ts';
import { type Entry, type Field, table } from './table.ts';

export class Build {
  readonly absent: readonly Module[];

  constructor(isLean: boolean) {
    this.absent = modules.filter((module) => isLean && !module.isLean);
  }

  hasComponent(entry: Entry): boolean {
    return !this.absent.some(({ components }) => components?.includes(entry.key));
  }

  hasProperty(entry: Entry, field: Field): boolean {
    return !this.absent.some(({ properties }) =>
      properties?.includes(`${entry.key}.${field.name}`),
    );
  }
}

export const leanBuild = new Build(true);

/** The C for both builds, of which the preprocessor keeps one. */
export const forEachBuild = (source: (build: Build) => string[]): string =>
  ['#ifdef TN_LEAN', ...source(leanBuild), '#else', ...source(new Build(false)), '#endif\n'].join(
    '\n',
  );

function classList(entries: Entry[], kind: string): string {
  const items = entries
    .filter((entry) => (kind === 'control' ? entry.dirt.includes(kind) : entry.family === kind))
    .map((entry) => {
      const role = kind === 'control' && entry.family === 'graphic' ? '_control' : '';
      return `X(${constant('component', entry.key)}, tn_${snake(entry.key)}${role}_class)`;
    });
  return `#define ${constant(kind, 'classes')}(X) ${items.join(' ')}`;
}

const moduleItem = ({ name }: Module): string =>
  `X(${constant('module', name)}, tn_${snake(name)}_module)`;

function idList(type: string, prefix: string, isListed: (module: Module) => unknown): string {
  const ids = [...modules.filter(isListed).map(({ name }) => name), 'count'];
  return `typedef enum ${type} { ${ids.map((id) => constant(prefix, id)).join(', ')} } ${type};`;
}

function checkNames(): void {
  const known = new Set(
    table.flatMap(({ key, fields }) => [key, ...fields.map(({ name }) => `${key}.${name}`)]),
  );
  for (const { name, components = [], properties = [] } of modules) {
    const unknown = [...components, ...properties].find((claimed) => !known.has(claimed));
    if (unknown) throw new Error(`The module ${name} claims ${unknown}, which is not declared.`);
  }
}

export function buildHeader(): string {
  checkNames();
  const contents = forEachBuild((build) => {
    const entries = table.filter((entry) => build.hasComponent(entry));
    const hooked = modules.filter((module) => module.hasHooks && !build.absent.includes(module));
    const bits = entries.reduce((sum, { id }) => sum | (1n << BigInt(id)), 0n);
    return [
      ...modules.map(
        (module) => `#define ${constant('has', module.name)} ${+!build.absent.includes(module)}`,
      ),
      `#define TN_BUILT_COMPONENTS 0x${bits.toString(16)}ULL`,
      ...['graphic', 'group', 'effect', 'control'].map((kind) => classList(entries, kind)),
      `#define TN_MODULES(X) ${hooked.map(moduleItem).join(' ')}`,
    ];
  });
  return [
    '#pragma once\n',
    idList('TnModuleId', 'module', ({ hasHooks }) => hasHooks),
    idList('TnAttachmentId', 'attachment', ({ hasAttachment }) => hasAttachment),
    contents,
  ].join('\n');
}

/** properties/limits.ts for one build. An error's number is its place, so each keeps one. */
export function limitsModule({ absent }: Build): string {
  const unused = new Set<string>(absent.flatMap((module) => module.errors ?? []));
  const worded = Object.entries(errors).map(([name, words], index) =>
    unused.has(name) ? [`_${index}`, ''] : [name, words],
  );
  return Object.entries({ largestNumber, limits, errors: Object.fromEntries(worded) })
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join('');
}
