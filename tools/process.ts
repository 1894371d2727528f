import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { projectRoot } from './paths.ts';

export const isWindows = process.platform === 'win32';

/** The path of a program on PATH. */
export function which(name: string, path = process.env.PATH ?? ''): string | undefined {
  const files = isWindows ? ['.exe', '.bat', '.cmd'].map((suffix) => name + suffix) : [name];
  return path
    .split(delimiter)
    .flatMap((folder) => files.map((file) => join(folder, file)))
    .find((file) => existsSync(file));
}

/** Only cmd.exe runs a batch file, and it takes one line, which it would split at each space. */
export function spawnProgram(program: string, args: string[], options: SpawnSyncOptions) {
  if (!/\.(bat|cmd)$/i.test(program)) return spawnSync(program, args, options);
  const line = [program, ...args].map((word) => `"${word}"`).join(' ');
  return spawnSync(line, { ...options, shell: true });
}

interface Options {
  env?: NodeJS.ProcessEnv;
  /** Shows the output only if the program fails. */
  quiet?: boolean;
}

/** Ends this process if the program fails. Output goes to stderr, which `npm pack` leaves alone. */
export function run(program: string, args: string[], { env, quiet }: Options = {}): void {
  const result = spawnProgram(program, args, {
    cwd: projectRoot,
    env: env ?? process.env,
    stdio: quiet ? 'pipe' : ['ignore', process.stderr, process.stderr],
    maxBuffer: 2 ** 28,
  });
  if (result.status === 0) return;
  if (quiet) console.error(`${result.stdout ?? ''}${result.stderr ?? ''}`);
  console.error(`${program} failed${result.error ? `: ${result.error.message}` : ''}`);
  process.exit(result.status ?? 1);
}

/** Runs the command of one of the project's npm dependencies. */
export function runDependency(script: string, args: string[]): void {
  run(process.execPath, [join('node_modules', script), ...args]);
}

/** Does nothing unless this is root on a system with apt. */
export function installDebianPackages(packages: string[]): void {
  if (process.getuid?.() !== 0 || !which('apt-get')) return;
  console.error(`Installing ${packages.join(', ')}`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, quiet: true };
  run('apt-get', ['update'], options);
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], options);
}
