/** Runs every test: the C core under sanitizers, then the suites in tests/. */
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findChromium } from './chromium.ts';
import { buildWithCMake } from './cmake.ts';
import { inProject, projectRoot } from './paths.ts';
import { run } from './process.ts';

findChromium(); // once, before the suites could each try to install it

const native = inProject('build', 'sanitized');
const settings = ['-DCMAKE_BUILD_TYPE=RelWithDebInfo', '-DTENTER_SANITIZE=ON'];
buildWithCMake({ folder: native, native: true, settings });
// The default font has TrueType outlines, so the test that damages fonts is given one with CFF's.
const cffFont = `${native}/blocks.otf`;
const fonts = pathToFileURL(inProject('tests/support/fonts.js')).href;
writeFileSync(cffFont, (await import(fonts)).blocksOtf);
for (const source of readdirSync(inProject('tests/native'))) {
  if (!source.endsWith('_test.c')) continue;
  run(`${native}/${source.slice(0, -2)}`, [cffFont]);
  console.log(`✔ tests/native/${source}, under the sanitizers`);
}

const suites = readdirSync(inProject('tests'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.js'))
  .map((file) => inProject('tests', file));
const options = ['--import=tsx', '--test', '--test-reporter=spec', '--test-concurrency=2'];
const { status } = spawnSync(process.execPath, [...options, ...suites], {
  cwd: projectRoot,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
