import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';

const topics = readdirSync(inProject('docs')).filter((file) => file.endsWith('.md'));
const pages = ['README.md', 'dist/components.md', ...topics.map((file) => `docs/${file}`)];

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
