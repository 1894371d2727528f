/** Builds dist/: the WebAssembly module, a JavaScript module for each entry point, their types and the reference page. */
import { copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { buildWasm, wasmFolder } from './cmake.ts';
import { referencePage } from './generate/reference.ts';
import { keysModule, tableModule, typesModule } from './generate/typescript.ts';
import { writeFiles } from './generate/write.ts';
import { notices } from './notices.ts';
import { inProject } from './paths.ts';
import { runDependency } from './process.ts';

buildWasm();
writeFiles(inProject('web/generated'), {
  'components.ts': typesModule(),
  'keys.ts': keysModule(),
  'table.ts': tableModule(),
});

rmSync(inProject('dist'), { recursive: true, force: true });
// Each folder of web/ with an index.ts is an entry point. It reaches the core as ../index.js.
const entries = readdirSync(inProject('web'))
  .map((name) => ({ in: inProject('web', name, 'index.ts'), out: name }))
  .filter((entry) => existsSync(entry.in));
const sharedCore: Plugin = {
  name: 'shared core',
  setup: (bundle) =>
    bundle.onResolve({ filter: /^(\.\.\/)+index\.js$/ }, () => ({
      path: './index.js',
      external: true,
    })),
};
await build({
  entryPoints: [{ in: inProject('web/index.ts'), out: 'index' }, ...entries],
  plugins: [sharedCore],
  outdir: inProject('dist'),
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  sourcemap: true,
});
runDependency('typescript/bin/tsc', ['--project', 'web']);
copyFileSync(join(wasmFolder, 'tenter.wasm'), inProject('dist/tenter.wasm'));
writeFileSync(inProject('dist/NOTICES.md'), notices());
writeFileSync(inProject('dist/components.md'), referencePage());
