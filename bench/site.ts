/** Bundles the benchmark's page and serves it. */
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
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
<script type="importmap">{ "imports": { "tenter": "/dist/index.js", "tenter/core": "/dist/core.js" } }</script>
<script type="module" src="${library}.js"></script>
<body style="margin: 0; background: rgb(${backdrop} ${backdrop} ${backdrop})">
<canvas style="display: block; width: 100vw; height: 100vh"></canvas>
`;

const bundle = inProject('build/bench/bundle');

/** Bundles one script into `dir`, and gives the files that went in. */
async function bundleScript(name: string, source: string, dir: string, minify = false) {
  const { output } = await build({
    input: { [name]: source },
    cwd: projectRoot,
    // The page's import map points it at dist/, so what is measured is what is published.
    external: [/^tenter(\/(?!react)|$)/, /^\/c\//],
    makeAbsoluteExternalsRelative: false,
    // See the two .d.ts files in page/.
    resolve: { alias: { 'pixi-layout': '@pixi/layout', 'pixi-events': 'pixi.js/events' } },
    plugins: [reactPlugin],
    transform: { target: 'es2022', define: { 'process.env.NODE_ENV': '"production"' } },
    output: { dir, minify, codeSplitting: false },
  });
  return output[0].moduleIds;
}

const folders = {
  '/bundle/': bundle,
  '/dist/': inProject('dist'),
  '/fonts/': inProject('node_modules/@fontsource/arimo/files'),
  '/device/': inProject('bench/device'),
  '/': inProject('bench/page'),
};

/** Gives the files that went into the scripts. */
async function bundlePages(outdir = bundle): Promise<string[]> {
  return [
    ...(await bundleScript('main', 'bench/page/main.ts', outdir)),
    ...(await bundleScript('device', 'bench/device/main.ts', outdir)),
  ];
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
    await bundleScript(library, `bench/cold/${library}.ts`, bundle, true);
    writeFileSync(join(bundle, `${library}.html`), coldPage(library));
  }
  // They take performance.now from steps of 100 microseconds to steps of 5.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  return serve({ '/c/': cFolder, ...folders }, { ...serverOptions, headers });
}
