import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { samplesIn } from '../support/samples.js';

test('the samples of docs/architecture.md are taken from the source', () => {
  const source = ['properties/layout.ts', 'properties/modules.ts', 'src/layout/circular_group.c']
    .map((file) => readFileSync(inProject(file), 'utf8'))
    .join('');
  const samples = ['ts', 'c'].flatMap((language) => samplesIn('docs/architecture.md', language));
  assert.ok(samples.length > 0);
  assert.deepEqual(
    samples.filter(({ code }) => !source.includes(code)),
    [],
  );
});
