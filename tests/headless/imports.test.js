import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';

/** Types are left out: every folder names the World that it is handed. */
const valueImport = /(?:^(?:import|export) (?!type )[^;']*|\bimport\()'(\.[^']*)'/gm;

/** A file directly in web/ counts as a folder. */
const folderOf = (path) => path.split(sep)[0].replace(/\.[jt]s$/, '');

function importsByFolder() {
  const imports = new Map();
  const files = readdirSync(inProject('web'), { recursive: true });
  for (const file of files.filter((name) => name.endsWith('.ts'))) {
    const from = folderOf(file);
    for (const [, path] of readFileSync(inProject('web', file), 'utf8').matchAll(valueImport)) {
      const to = folderOf(join(dirname(file), path));
      if (to !== from) imports.set(from, new Map(imports.get(from)).set(to, file));
    }
  }
  return imports;
}

test('no folder of web/ imports itself by way of others', () => {
  const imports = importsByFolder();
  assert.ok(imports.get('scene').has('core'), 'no imports were found');
  const clear = new Set();
  const visit = (folder, way) => {
    assert.ok(!way.map(folderOf).includes(folder), [...way, folder].join(' imports '));
    if (clear.has(folder)) return;
    for (const [next, file] of imports.get(folder) ?? []) visit(next, [...way, file]);
    clear.add(folder);
  };
  for (const folder of imports.keys()) visit(folder, []);
});
