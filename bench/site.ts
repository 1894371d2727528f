/** Bundles the benchmark's page and serves it. */
import { build } from 'esbuild';
import { inProject, projectRoot } from '../tools/paths.ts';
import { type Server, serve } from '../tools/server.ts';

export async function serveBenchmark(): Promise<Server> {
  const bundle = inProject('build/bench/bundle');
  await build({
    entryPoints: [inProject('bench/page/main.ts')],
    outdir: bundle,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    // The page's import map points it at dist/, so what is measured is what is published.
    external: ['tenter'],
    // See the two .d.ts files in page/.
    alias: { 'pixi-layout': '@pixi/layout', 'pixi-events': 'pixi.js/events' },
    absWorkingDir: projectRoot,
  });
  const folders = {
    '/bundle/': bundle,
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
