/** Runs every test: the C core under sanitizers, then the suites in tests/. */
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findChromium } from './chromium.ts';
import { buildWithCMake } from './cmake.ts';
import { type Job, runJobs } from './jobs.ts';
import { inProject, projectRoot } from './paths.ts';
import { which } from './process.ts';

// Without the browser's own windows, a page opens in a third of the time. Chromium is looked for once,
// before the suites could each try to install it.
process.env.TENTER_CHROMIUM ??= which('chromium-headless-shell') ?? findChromium();

const native = inProject('build', 'sanitized');
const settings = ['-DCMAKE_BUILD_TYPE=RelWithDebInfo', '-DTENTER_SANITIZE=ON'];
buildWithCMake({ folder: native, native: true, settings });
// The default font has neither CFF outlines nor GPOS, so the test that damages fonts is given both.
const fonts = await import(pathToFileURL(inProject('tests/support/fonts.js')).href);
const [cffFont, gposFont] = [`${native}/blocks.otf`, `${native}/bold.ttf`];
writeFileSync(cffFont, fonts.blocksOtf);
writeFileSync(gposFont, fonts.boldTtf);
const programs = readdirSync(inProject('tests/native'))
  .filter((source) => source.endsWith('_test.c'))
  .filter((source) => process.platform !== 'darwin' || source !== 'scarce_memory_test.c')
  .map((source) => source.slice(0, -2));
await runJobs(programs.map((program): Job => [`${native}/${program}`, cffFont, gposFont]));
for (const program of programs) console.log(`✔ tests/native/${program}.c, under the sanitizers`);

// Each suite's process inherits the options of this one, the second time with tenter/core.
for (const options of [[], ['--import=./tests/support/small-build.js']]) {
  const { status } = spawnSync(
    process.execPath,
    ['--import=tsx', ...options, 'tools/run-suites.ts'],
    {
      cwd: projectRoot,
      stdio: 'inherit',
    },
  );
  if (status !== 0) process.exit(1); // so that the output ends with the failures
}
