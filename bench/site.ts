/** Bundles the benchmark's page and serves it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { inProject, projectRoot } from '../tools/paths.ts';
import { type Server, serve } from '../tools/server.ts';
import { backdrop } from './display.ts';
import { reactPlugin } from './react-plugin.ts';

export const cFolder = inProject('build/bench/c');

const coldPage = (library: string) => `<!doctype html>
<link rel="icon" href="data:,">
<script type="importmap">{ "imports": { "tenter": "/dist/index.js" } }</script>
<script type="module" src="${library}.js"></script>
<body style="margin: 0; background: rgb(${backdrop} ${backdrop} ${backdrop})">
<canvas style="display: block; width: 100vw; height: 100vh"></canvas>
`;

export async function serveBenchmark(): Promise<Server> {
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
  await build({ ...options, entryPoints: ['bench/page/main.ts'], plugins: [reactPlugin] });
  for (const library of ['tenter', 'pixi']) {
    await build({ ...options, entryPoints: [`bench/cold/${library}.ts`], minify: true });
    writeFileSync(join(bundle, `${library}.html`), coldPage(library));
  }
  const folders = {
    '/bundle/': bundle,
    '/c/': cFolder,
    '/dist/': inProject('dist'),
    '/fonts/': inProject('node_modules/@fontsource/arimo/files'),
    '/': inProject('bench/page'),
  };
  // They take performance.now from steps of 100 microseconds to steps of 5.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  return serve(folders, { headers });
}
