import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { referencePage, referencePath } from '../../tools/generate/reference.ts';
import { inProject, projectRoot } from '../../tools/paths.ts';

const topics = readdirSync(inProject('docs')).filter((file) => file.endsWith('.md'));
const pages = ['README.md', ...topics.map((file) => `docs/${file}`)];

const proseOf = (path) => readFileSync(path, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(inProject(page)).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, file, anchor]) => ({
      page,
      path: file ? resolve(dirname(inProject(page)), file) : inProject(page),
      anchor,
    }),
  );

const links = pages.flatMap(linksOf);

test('every link in the manual leads to a file, and to a heading in it', () => {
  const isBroken = ({ path, anchor }) =>
    !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
  assert.ok(links.length > pages.length);
  assert.deepEqual(links.filter(isBroken), []);
});

test('no link in the manual leads to a file that only a build makes', () => {
  const input = links.map(({ path }) => path).join('\n');
  const options = { cwd: projectRoot, input, encoding: 'utf8' };
  assert.equal(spawnSync('git', ['check-ignore', '--stdin'], options).stdout, '');
});

test('the component reference matches properties/', () => {
  const committed = readFileSync(inProject(referencePath), 'utf8').replaceAll('\r\n', '\n');
  assert.ok(committed === referencePage(), `${referencePath} is out of date: run npm run format`);
});
