import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { findToolchain } from './emscripten.ts';
import { inProject, projectRoot } from './paths.ts';
import { run } from './process.ts';

interface Build {
  source?: string;
  folder: string;
  native?: boolean;
  settings: string[];
  /** By default, CMake's `all`. */
  targets?: string[];
}

/** Configures a build folder, afresh if its tools or settings have changed, and builds it. */
export function buildWithCMake({
  source = projectRoot,
  folder,
  native,
  settings,
  targets,
}: Build): void {
  const toolchain = findToolchain();
  const env = native ? process.env : toolchain.env;
  const node = process.execPath.replaceAll(sep, '/'); // CMake reads a backslash as an escape
  const configure = [
    ...(native ? [] : [toolchain.emcmake]),
    toolchain.cmake,
    ...['-S', source, '-B', folder, `-DTENTER_NODE=${node}`, ...settings],
  ];
  const record = join(folder, 'configured-with.txt');
  if (!existsSync(record) || readFileSync(record, 'utf8') !== configure.join('\n')) {
    rmSync(folder, { recursive: true, force: true });
    run(configure[0] ?? '', configure.slice(1), { env, quiet: true });
    writeFileSync(record, configure.join('\n'));
  }
  const jobs = `${availableParallelism()}`;
  run(
    toolchain.cmake,
    ['--build', folder, '--parallel', jobs, ...(targets ? ['--target', ...targets] : [])],
    { env, quiet: true },
  );
}

export const wasmFolder = inProject('build', 'wasm');

/** By CMake's target. TENTER_SKIP_CORE halves the time of a build, for work that does not need it. */
const modules = {
  tenter_wasm: 'tenter.wasm',
  ...(!process.env.TENTER_SKIP_CORE && { tenter_lean_wasm: 'tenter-core.wasm' }),
};

export const wasmFiles = Object.values(modules);

export const buildWasm = (): void =>
  buildWithCMake({
    folder: wasmFolder,
    settings: ['-DCMAKE_BUILD_TYPE=Release'],
    targets: Object.keys(modules),
  });
