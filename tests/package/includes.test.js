import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';

const read = (...path) => readFileSync(inProject(...path), 'utf8');
const table = read('docs/architecture.md').match(/^\| `src\/[^|]*/gm);
const order = table.join().match(/(?<=`src\/)\w+/g);
const entries = readdirSync(inProject('src'), { withFileTypes: true });
const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);

const includes = folders.flatMap((folder) =>
  readdirSync(inProject('src', folder)).flatMap((file) =>
    [...read('src', folder, file).matchAll(/^#include ["<]([^">]+)/gm)].map(([, header]) => ({
      folder,
      header,
      line: `${folder}/${file} includes ${header}`,
    })),
  ),
);

const assertNone = (isWrong) =>
  assert.deepEqual(
    includes.filter(isWrong).map(({ line }) => line),
    [],
  );

test('a folder of src includes only those above it in the table of docs/architecture.md', () => {
  assert.deepEqual(folders.toSorted(), order.toSorted());
  assert.ok(includes.some(({ header }) => header === 'scene/node.h'));
  assertNone(
    ({ folder, header }) =>
      header.startsWith('.') || order.indexOf(header.split('/')[0]) > order.indexOf(folder),
  );
});

test('only the entry points include the headers that join every stage', () => {
  const joining = entries.map(({ name }) => name).filter((name) => !name.startsWith('tenter'));
  assertNone(
    ({ folder, header }) => joining.includes(header) && !/^(api|bridge|browser)$/.test(folder),
  );
});

test('only src/gl includes GL', () => {
  assertNone(({ folder, header }) => header.startsWith('GLES') && folder !== 'gl');
});
