/** Builds dist/: the WebAssembly module, a JavaScript module for each entry point, their types and the reference page. */
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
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
await build({
  entryPoints: { index: inProject('web/index.ts'), widgets: inProject('web/widgets/index.ts') },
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
