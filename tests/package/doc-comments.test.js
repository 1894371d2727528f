// What an editor shows: each export of an entry point, and each member of a type that one leads to.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { test } from 'node:test';
import { parseSync } from 'vite';
import { inProject } from '../../tools/paths.ts';

const types = inProject('dist/types');
const parsed = new Map();

function parse(path) {
  if (!parsed.has(path)) {
    const text = readFileSync(path, 'utf8');
    parsed.set(path, { path, text, statements: parseSync(path, text).program.body });
  }
  return parsed.get(path);
}

const sourceOf = (file, { source }) =>
  parse(resolve(dirname(file.path), source.value.replace(/\.js$/, '.d.ts')));

const declaredBy = (statement) => {
  const node = statement.declaration ?? statement;
  return (node.declarations?.[0] ?? node).id?.name;
};

/** The statements that declare a name, which may be `Namespace.name`, in whichever file. */
function lookUp(file, name) {
  const [first, second] = name.split('.');
  return file.statements.flatMap((statement) => {
    if (!statement.source) return declaredBy(statement) === first ? [{ file, statement }] : [];
    if (!statement.source.value.startsWith('.')) return [];
    if (statement.type === 'ExportAllDeclaration') return lookUp(sourceOf(file, statement), name);
    const match = statement.specifiers.find((each) => (each.exported ?? each.local).name === first);
    if (!match) return [];
    const isNamespace = match.type === 'ImportNamespaceSpecifier';
    return lookUp(
      sourceOf(file, statement),
      isNamespace ? second : (match.imported ?? match.local).name,
    );
  });
}

const exportsOf = (file) =>
  file.statements.flatMap((statement) => {
    if (statement.type === 'ExportAllDeclaration') return exportsOf(sourceOf(file, statement));
    if (statement.type !== 'ExportNamedDeclaration') return [];
    if (statement.declaration) return [declaredBy(statement)];
    return statement.specifiers.map(({ exported }) => exported.name);
  });

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((value) => value?.type);

/** Of `Table[Key]` and `keyof Table`, an editor shows only the outcome. */
const isHidden = (node) =>
  node.accessibility === 'private' ||
  node.key?.type === 'PrivateIdentifier' ||
  node.type === 'TSIndexedAccessType' ||
  node.operator === 'keyof';

const descendantsOf = (node) =>
  isHidden(node) ? [] : [node, ...childrenOf(node).flatMap(descendantsOf)];

const textOf = (file, { start, end }) => file.text.slice(start, end);
const hasComment = (file, { start }) =>
  /\*\/\s*$/.test(file.text.slice(Math.max(start - 40, 0), start));
const isMember = (node) => /Signature$|Definition$/.test(node.type) && node.key && !node.computed;
const isValue = ({ declaration }) => /Function|Variable/.test(declaration?.type);

/** A setter shares its getter's comment, and an overload the first one's. */
const bareMembersOf = (file, node) =>
  (node.members ?? (Array.isArray(node.body) ? node.body : []))
    .filter((member) => isMember(member) && !isHidden(member))
    .filter(
      (member, index, all) => all.findIndex(({ key }) => key.name === member.key.name) === index,
    )
    .filter((member) => member.kind !== 'constructor' && !hasComment(file, member))
    .map((member) => textOf(file, member.key));

function survey(entryPoints) {
  const reached = new Set();
  const bare = [];
  const visit = ({ file, statement }) => {
    if (reached.has(statement)) return;
    reached.add(statement);
    const owner = `${relative(types, file.path)}: ${declaredBy(statement)}`;
    for (const node of descendantsOf(statement)) {
      bare.push(...bareMembersOf(file, node).map((name) => `${owner}.${name}`));
      const isHeritage = node.type === 'TSInterfaceHeritage';
      const reference = isHeritage ? node.expression : node.typeName;
      if (reference) lookUp(file, textOf(file, reference)).forEach(visit);
    }
  };
  for (const entry of entryPoints.map(parse)) {
    for (const name of exportsOf(entry)) {
      const found = lookUp(entry, name);
      const [{ file, statement }] = found;
      if (isValue(statement) && !hasComment(file, statement))
        bare.push(`${relative(types, file.path)}: ${name}`);
      found.forEach(visit);
    }
  }
  // Each feature adds its members to UI or UINode in a `declare module`.
  for (const name of readdirSync(`${types}/web/features`)) {
    const file = parse(resolve(types, 'web/features', name));
    const additions = file.statements.filter(({ type }) => type === 'TSModuleDeclaration');
    for (const statement of additions) visit({ file, statement });
  }
  return { bare, reached: [...reached].map(declaredBy) };
}

test('every public function, field, option and method has a doc comment', () => {
  const { exports } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
  const entryPoints = Object.values(exports).flatMap((entry) => entry.types ?? []);
  const { bare, reached } = survey(entryPoints.map((path) => inProject(path)));
  // No entry point exports these, so finding them shows that references were followed.
  for (const name of ['RangeOptions', 'TextComputed', 'HostTextureOptions'])
    assert.ok(reached.includes(name), name);
  assert.deepEqual(bare, []);
});
