/** Runs the suites in tests/. `node --test` would take them by name, and start long ones last. */
import { readdirSync } from 'node:fs';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { inProject } from './paths.ts';

const longestFirst = [/firefox|webkit/, /^package/, /c-game|^c[/\\]/, /demo/, /^browser/, /^/];
const rank = (file: string): number => longestFirst.findIndex((pattern) => pattern.test(file));

/** These run against tenter/core too, where a test that needs more is skipped. */
const forBothBuilds = [
  /^headless.(bad-input|colors|conformance|controls|event-trigger|events|gestures)\.test/,
  /^headless.(layout|mask-hits|nodes|pictures|react|saved-assets|saving-and-copying|scaler)\.test/,
  /^headless.(scene-files|scrolling|sheets|templates|timelines|tween-options|tweens|update)\.test/,
  /^browser.(canvas|conformance|fonts|graphics|incremental|lifetime|like-html|masks|navigation)\.test/,
  /^browser.(pictures|pointers|scripts|scrolling|sheets|smoothness|text|text-faults|widgets)\.test/,
];
const applies = (file: string): boolean =>
  process.env.TENTER_BUILD !== 'core' || forBothBuilds.some((pattern) => pattern.test(file));

const files = readdirSync(inProject('tests'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.js'))
  .filter(applies)
  .sort((a, b) => rank(a) - rank(b))
  .map((file) => inProject('tests', file));

// A suite that hangs is stopped and named.
run({ files, concurrency: 2, timeout: 10 * 60_000 })
  .on('test:fail', () => {
    process.exitCode = 1;
  })
  .compose(new spec())
  .pipe(process.stdout);
