// What the oldest browsers that Tenter supports lack, from MDN's data.
import { createRequire } from 'node:module';
import { parseAst } from 'rolldown/parseAst';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const oldest = { chrome: 110, firefox: 125, safari: 16.4, safari_ios: 16.4 };

const isUsable = (entry) => !(entry.flags || entry.prefix || entry.alternative_name);

const hasFeature = (browser, { __compat }) =>
  [__compat.support[browser]]
    .flat()
    .filter(isUsable)
    .some((entry) => Number(`${entry.version_added}`.replace('≤', '')) <= oldest[browser]);

/** Each global has no `owner`. `lacking` lists browsers. */
export const features = Object.entries({ ...data.api, ...data.javascript.builtins })
  .flatMap(([owner, members]) => [
    { name: owner, feature: members },
    ...Object.entries(members).map(([key, feature]) => ({
      owner,
      name: key.replace(/_static$/, ''),
      feature,
    })),
  ])
  .filter(({ name, feature }) => feature.__compat && !/[a-z]_[a-z]|@/.test(name))
  .map(({ feature, ...rest }) => ({
    ...rest,
    isExperiment: feature.__compat.status?.experimental,
    lacking: Object.keys(oldest).filter((browser) => !hasFeature(browser, feature)),
  }));

const isNew = ({ lacking }) => lacking.length > 0;
const fullName = ({ owner, name }) => (owner ? `${owner}.${name}` : name);
const newFullNames = new Set(features.filter(isNew).map(fullName));
const oldNames = new Set(features.filter((each) => !isNew(each)).map(({ name }) => name));
// Experiments and single words would match too many of the scripts' own names.
const newNames = new Set(
  features
    .filter(({ name, lacking }) => lacking.length && !oldNames.has(name))
    .filter(({ name, isExperiment }) => !isExperiment && /[a-z][A-Z]/.test(name))
    .map(({ name }) => name),
);

function* nodesOf(node) {
  if (node.type) yield node;
  for (const child of Object.values(node))
    if (child && typeof child === 'object') yield* nodesOf(child);
}

/**
 * What some scripts use that one of those browsers lacks. Without types, it knows globals, their
 * members, and other members by a name that no older feature has and the scripts do not define.
 * A use with `?.` straight after it counts as a test for the feature.
 */
export function tooNewIn(scripts) {
  const [found, members, own, tested] = [new Set(), new Set(), new Set(), new Set()];
  for (const script of scripts) {
    for (const node of nodesOf(parseAst(script))) {
      const base = node.object ?? node.callee;
      if (node.optional) tested.add(base);
      if (node.key?.name) own.add(node.key.name);
      if (node.left?.property && node.type === 'AssignmentExpression')
        own.add(node.left.property.name);
      if (node.regex?.flags.includes('v')) found.add('the v flag');
      if (base?.name?.length > 3 && newFullNames.has(base.name)) found.add(base.name);
      if (node.type !== 'MemberExpression' || node.computed || tested.has(node)) continue;
      const name = `${node.object.name}.${node.property.name}`;
      if (newFullNames.has(name)) found.add(name);
      else members.add(node.property.name);
    }
  }
  return [...found, ...[...members].filter((name) => newNames.has(name) && !own.has(name))];
}
