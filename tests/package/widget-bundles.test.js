import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { progressBar } from 'tenter/widgets';
import { inProject } from '../../tools/paths.ts';

/** Bundles the widgets into a program as an app would, and gives what it prints. */
function run(program) {
  const [{ text }] = buildSync({
    stdin: { contents: program, resolveDir: inProject('.') },
    alias: { widgets: inProject('dist/widgets.js') },
    external: ['tenter'],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const options = { input: text, cwd: inProject('.'), encoding: 'utf8' };
  return execFileSync(process.execPath, ['--input-type=module'], options).trim();
}

const listTypes = "console.log([...globalThis[Symbol.for('tenter.widgets')].keys()].sort().join())";

test('a bundle with a list and a button has no other widget but the scrollbar', () => {
  const program = `import { button, list } from 'widgets'; list({ item: button() }); ${listTypes}`;
  assert.equal(run(program), 'button,list,scrollbar');
});

test('a saved widget works after registerWidgets, and without it shows and says what to call', () => {
  const scene = JSON.stringify({ version: 1, root: { children: [progressBar({ text: 'HP' })] } });
  const program = `import { createUI } from 'tenter';
    const ui = await createUI({ width: 100, height: 100 });
    ui.on('error', ({ message }) => console.log(message));
    const [bar] = (await ui.load(${scene})).children;
    bar.slider.value = 0.5;
    console.log(bar.find('Value').text.text);`;
  assert.equal(
    run(`import { registerWidgets } from 'widgets'; registerWidgets(); ${program}`),
    '50%',
  );
  assert.match(run(program), /"progressBar" is not known.*registerWidgets.*\n0%$/);
});
