/** Bundles web/ into dist/. Each function gives the files that went in. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'rolldown';
import { inProject } from './paths.ts';

const redirect = (from: RegExp, result: { id: string; external?: true }): Plugin => ({
  name: result.id,
  resolveId: { filter: { id: from }, handler: () => result },
});

async function bundle({ output, transform, ...options }: BuildOptions): Promise<string[]> {
  const built = await build({
    ...options,
    transform: { target: 'es2022', ...transform },
    output: { dir: inProject('dist'), minify: true, topLevelVar: true, ...output },
  });
  return built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** Each `import()` in it makes a part, which imports what the two have in common from the core. */
const bundleCore = (): Promise<string[]> =>
  bundle({
    input: { index: inProject('web/index.ts') },
    preserveEntrySignatures: 'allow-extension',
    output: { chunkFileNames: 'part-[name].js', sourcemap: true },
  });

/**
 * A part imports the core, which Rollup may join with an app that awaits that part at its top level.
 * The app would then never start, so bundlers are given a core with its parts inside.
 */
const bundleWholeCore = (): Promise<string[]> =>
  bundle({
    input: { 'index.whole': inProject('web/index.ts') },
    output: { sourcemap: true, codeSplitting: false },
  });

const bundleEntry = (name: string, suffix: '' | '.whole'): Promise<string[]> =>
  bundle({
    input: { [name + suffix]: inProject('web', name, 'index.ts') },
    plugins: [redirect(/^(\.\.\/)+index\.js$/, { id: `./index${suffix}.js`, external: true })],
    makeAbsoluteExternalsRelative: false,
    output: { sourcemap: true, codeSplitting: false },
  });

/** Each folder of web/ with an index.ts is an entry point. It reaches the core as ../index.js. */
export async function bundleModules(): Promise<string[]> {
  const entries = readdirSync(inProject('web'))
    .filter((name) => existsSync(inProject('web', name, 'index.ts')))
    .flatMap((name) => [bundleEntry(name, ''), bundleEntry(name, '.whole')]);
  return (await Promise.all([bundleCore(), bundleWholeCore(), ...entries])).flat();
}

/** The classic script, with the parts and the WebAssembly module inside. */
export function bundleStandalone(): Promise<string[]> {
  const wasm = gzipSync(readFileSync(inProject('dist/tenter.wasm')), { level: 9 });
  return bundle({
    input: { 'tenter.standalone': inProject('web/standalone/main.ts') },
    plugins: [redirect(/\/default-wasm\.js$/, { id: inProject('web/standalone/default-wasm.ts') })],
    transform: { define: { packedWasm: JSON.stringify(wasm.toString('base64')) } },
    output: {
      format: 'iife',
      name: 'Tenter',
      strict: true,
      codeSplitting: false,
      postBanner: '/*! Tenter, MIT licence. NOTICES.md in its package lists what it bundles. */',
    },
  });
}
