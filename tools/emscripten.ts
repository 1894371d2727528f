/** Finds Emscripten and CMake, or installs them into the user's cache folder. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { isWindows, run, spawnProgram, which } from './process.ts';

// conda-forge pairs its 4.0.9 with a binaryen that fails to link at -O3.
const version = '3.1.58';

const cache =
  process.env.TENTER_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tenter');

/** Starts again if an earlier installation was cut short. */
function installOnce(name: string, install: (folder: string) => void): string {
  const folder = join(cache, name);
  const marker = join(folder, '.installed');
  if (!existsSync(marker)) {
    console.error(`Installing ${name} into ${cache}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    install(folder);
    writeFileSync(marker, '');
  }
  return folder;
}

/** Gives the folders that hold its programs. */
function fromConda(conda: string, name: string, packages: string[]): string[] {
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  const prefix = installOnce(name, (folder) =>
    run(conda, ['create', ...options, '--prefix', folder, ...packages], { quiet: true }),
  );
  const folders = isWindows ? ['', 'Library/bin', 'Scripts', 'bin'] : ['bin'];
  return folders.map((folder) => join(prefix, folder));
}

function fromEmsdk(): string {
  const sdk = installOnce(`emsdk-${version}`, (folder) => {
    const repository = 'https://github.com/emscripten-core/emsdk.git';
    run('git', ['clone', '--depth=1', `--branch=${version}`, repository, folder]);
    const emsdk = which('emsdk', folder) ?? 'emsdk';
    run(emsdk, ['install', version]);
    run(emsdk, ['activate', version]);
  });
  return join(sdk, 'upstream', 'emscripten');
}

export interface Toolchain {
  /** For build commands only: conda's Emscripten brings a Node of its own. */
  env: NodeJS.ProcessEnv;
  emcmake: string;
  cmake: string;
}

export function findToolchain(): Toolchain {
  const conda = which('micromamba') ?? which('mamba') ?? which('conda');
  const folders: string[] = [];
  if (!which('emcmake')) {
    folders.push(
      ...(conda
        ? fromConda(conda, `emscripten-${version}`, [`emscripten=${version}`])
        : [fromEmsdk()]),
    );
  }
  // On Windows, emcmake has no use for a program that is named make.
  const builder = isWindows ? 'ninja' : 'make';
  if (conda && !(which('cmake') && (which('ninja') ?? which(builder)))) {
    folders.push(...fromConda(conda, 'cmake', ['cmake', builder]));
  }
  const path = [...folders, process.env.PATH].join(delimiter);
  const emcmake = which('emcmake', path);
  const cmake = which('cmake', path);
  if (!emcmake || !cmake) {
    throw new Error(
      `Building Tenter needs ${cmake ? 'Emscripten' : 'CMake 3.20 or later'} on PATH.`,
    );
  }
  return { env: { ...process.env, PATH: path }, emcmake, cmake };
}

/** Where Emscripten keeps one of its own folders. */
export function emscriptenFolder(setting: 'BINARYEN_ROOT' | 'CACHE'): string {
  const { env } = findToolchain();
  const program = which('em-config', env.PATH) ?? 'em-config';
  const { status, stdout, stderr, error } = spawnProgram(program, [setting], { env });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  return `${stdout}`.trim();
}
