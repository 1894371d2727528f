/** Bundles the benchmark's page and serves it. */
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { notices } from '../tools/notices.ts';
import { inProject, projectRoot } from '../tools/paths.ts';
import { type Server, type ServerOptions, serve } from '../tools/server.ts';
import { backdrop } from './display.ts';
import { reactPlugin } from './react-plugin.ts';

export const cFolder = inProject('build/bench/c');

/** The pages of bench/cold. */
export const coldPages = readdirSync(inProject('bench/cold'))
  .filter((file) => file !== 'first-frame.ts')
  .map((file) => file.replace('.ts', ''));

const coldPage = (library: string) => `<!doctype html>
<link rel="icon" href="data:,">
<script type="importmap">{ "imports": { "tenter": "/dist/index.js" } }</script>
<script type="module" src="${library}.js"></script>
<body style="margin: 0; background: rgb(${backdrop} ${backdrop} ${backdrop})">
<canvas style="display: block; width: 100vw; height: 100vh"></canvas>
`;

const bundle = inProject('build/bench/bundle');

const options: BuildOptions = {
  outdir: bundle,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  // The page's import map points it at dist/, so what is measured is what is published.
  external: ['tenter', '/c/*'],
  // See the two .d.ts files in page/.
  alias: { 'pixi-layout': '@pixi/layout', 'pixi-events': 'pixi.js/events' },
  absWorkingDir: projectRoot,
};

const folders = {
  '/bundle/': bundle,
  '/dist/': inProject('dist'),
  '/fonts/': inProject('node_modules/@fontsource/arimo/files'),
  '/device/': inProject('bench/device'),
  '/': inProject('bench/page'),
};

/** Gives the files that went into the scripts. */
async function bundlePages(outdir = bundle): Promise<string[]> {
  const { metafile } = await build({
    ...options,
    outdir,
    entryPoints: { main: 'bench/page/main.ts', device: 'bench/device/main.ts' },
    plugins: [reactPlugin],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** For `serve`: what the page in bench/device needs, under a prefix of another site. */
export async function benchmarkFolders(prefix: string): Promise<Record<string, string>> {
  await bundlePages();
  return Object.fromEntries(
    Object.entries(folders).map(([path, folder]) => [prefix + path, folder]),
  );
}

/** Writes the same as static files. */
export async function writeBenchmark(site: string): Promise<void> {
  const isNeeded = /^(index\.html|style\.css|arimo-latin-400-normal\.woff2|[\w-]+\.(js|wasm))$/;
  for (const [path, folder] of Object.entries(folders)) {
    if (folder === bundle) continue;
    for (const file of readdirSync(folder).filter((file) => isNeeded.test(file))) {
      cpSync(join(folder, file), join(site, path, file));
    }
  }
  writeFileSync(join(site, 'NOTICES.md'), notices(await bundlePages(join(site, 'bundle'))));
}

export async function serveBenchmark(serverOptions?: ServerOptions): Promise<Server> {
  await bundlePages();
  for (const library of coldPages) {
    await build({ ...options, entryPoints: [`bench/cold/${library}.ts`], minify: true });
    writeFileSync(join(bundle, `${library}.html`), coldPage(library));
  }
  // They take performance.now from steps of 100 microseconds to steps of 5.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  return serve({ '/c/': cFolder, ...folders }, { ...serverOptions, headers });
}
