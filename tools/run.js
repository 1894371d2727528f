// The entry of every npm script. It installs the dependencies if they are missing, then runs each
// TypeScript file that it is given. It is plain JavaScript because it runs before tsx is there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '..');

/** @type {(...path: string[]) => { version?: string, devDependencies?: Record<string, string> }} */
const manifest = (...path) => {
  const file = join(root, ...path, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
};

const isComplete = Object.entries(manifest().devDependencies ?? {}).every(
  ([name, version]) => manifest('node_modules', name).version === version,
);
if (!isComplete) {
  // The outer npm's own settings, such as --dry-run or --global, are not meant for this one.
  execSync('npm ci --ignore-scripts --include=dev --dry-run=false --global=false --json=false', {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

const { register } = await import('tsx/esm/api');
register();
for (const script of process.argv.slice(2).filter((argument) => argument.endsWith('.ts'))) {
  await import(pathToFileURL(join(root, script)).href);
}
