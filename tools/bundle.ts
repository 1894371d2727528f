/** Bundles web/ into dist/. Each function gives the files that went in. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'rolldown';
import { reactOptions } from './bundle-react.ts';
import { inProject } from './paths.ts';
import type { Minify } from './short-names.ts';

const redirect = (from: RegExp, result: { id: string; external?: true }): Plugin => ({
  name: result.id,
  resolveId: { filter: { id: from }, handler: () => result },
});

/** CodeMirror numbers its CSS classes in a global as it loads. Ours are alone in a shadow root. */
const ownStyleCounter: Plugin = {
  name: 'own style counter',
  transform: {
    filter: { id: /style-mod\.js$/ },
    handler: (code) => ({ code: code.replace(/^const top = .*/m, 'const top = {}'), map: null }),
  },
};

export async function bundle({ output, transform, ...options }: BuildOptions): Promise<string[]> {
  const built = await build({
    ...options,
    transform: { target: 'es2022', ...transform },
    output: { dir: inProject('dist'), minify: true, topLevelVar: true, ...output },
  });
  return built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

const bundleModule = (name: string, path: string): Promise<string[]> =>
  bundle({
    input: { [name]: path },
    plugins: [
      redirect(/^(\.\.\/)+index\.js$/, { id: './index.js', external: true }),
      ownStyleCounter,
    ],
    makeAbsoluteExternalsRelative: false,
    output: { sourcemap: true },
    ...(name === 'react' && reactOptions),
  });

/** Each folder of web/ with an index.ts is an entry point. It reaches the core as ../index.js. */
export async function bundleModules(): Promise<string[]> {
  const entries = readdirSync(inProject('web'))
    .map((name) => ({ name, path: inProject('web', name, 'index.ts') }))
    .filter(({ path }) => existsSync(path));
  return (await Promise.all(entries.map(({ name, path }) => bundleModule(name, path)))).flat();
}

/** The classic script, with the WebAssembly module inside. */
export function bundleStandalone(minify: Minify): Promise<string[]> {
  const wasm = gzipSync(readFileSync(inProject('dist/tenter.wasm')), { level: 9 });
  return bundle({
    input: { 'tenter.standalone': inProject('web/standalone/main.ts') },
    plugins: [redirect(/\/default-wasm\.js$/, { id: inProject('web/standalone/default-wasm.ts') })],
    transform: { define: { packedWasm: JSON.stringify(wasm.toString('base64')) } },
    output: {
      minify,
      format: 'iife',
      name: 'Tenter',
      strict: true,
      postBanner: '/*! Tenter, MIT licence. NOTICES.md in its package lists what it bundles. */',
    },
  });
}
