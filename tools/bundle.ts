/** Bundles web/ into dist/. Each function gives the files that went in. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { inProject } from './paths.ts';

const redirect = (filter: RegExp, result: { path: string; external?: true }): Plugin => ({
  name: result.path,
  setup: (bundler) => bundler.onResolve({ filter }, () => result),
});

async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    outdir: inProject('dist'),
    bundle: true,
    target: 'es2022',
    minify: true,
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** Each folder of web/ with an index.ts is an entry point. It reaches the core as ../index.js. */
export function bundleModules(): Promise<string[]> {
  const entries = readdirSync(inProject('web'))
    .map((name) => ({ in: inProject('web', name, 'index.ts'), out: name }))
    .filter((entry) => existsSync(entry.in));
  return bundle({
    entryPoints: [{ in: inProject('web/index.ts'), out: 'index' }, ...entries],
    plugins: [redirect(/^(\.\.\/)+index\.js$/, { path: './index.js', external: true })],
    format: 'esm',
    sourcemap: true,
  });
}

/** The classic script, with the WebAssembly module inside. */
export function bundleStandalone(): Promise<string[]> {
  const wasm = gzipSync(readFileSync(inProject('dist/tenter.wasm')), { level: 9 });
  return bundle({
    entryPoints: [{ in: inProject('web/standalone/main.ts'), out: 'tenter.standalone' }],
    plugins: [
      redirect(/\/default-wasm\.js$/, { path: inProject('web/standalone/default-wasm.ts') }),
    ],
    define: { packedWasm: JSON.stringify(wasm.toString('base64')) },
    format: 'iife',
    globalName: 'Tenter',
    banner: { js: '/*! Tenter, MIT licence. NOTICES.md in its package lists what it bundles. */' },
  });
}
