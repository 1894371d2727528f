/** Bundles the `tenter` command and the scripts of its pages. All use dist/ as it is. */
import { chmodSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { inProject } from './paths.ts';

const besideIt: Plugin = {
  name: 'entry points beside it',
  setup: (bundle) =>
    bundle.onResolve({ filter: /^tenter(\/|$)/ }, ({ path }) => ({
      path: `./${path.split('/')[1] ?? 'index'}.js`,
      external: true,
    })),
};

export async function buildCommand(): Promise<void> {
  await build({
    entryPoints: [
      { in: inProject('cli/main.ts'), out: 'command' },
      { in: inProject('cli/edit-page.ts'), out: 'edit-page' },
      { in: inProject('cli/preview-page.ts'), out: 'preview-page' },
    ],
    plugins: [besideIt],
    outdir: inProject('dist'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'es2022',
  });
  chmodSync(inProject('dist/command.js'), 0o755);
}
