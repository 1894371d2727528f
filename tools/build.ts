/** Builds dist/: the WebAssembly module, a JavaScript module for each entry point, their types and the schema. */

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCommand, bundleModules, bundleStandalone } from './bundle.ts';
import { buildWasm, wasmFiles, wasmFolder } from './cmake.ts';
import { sceneSchema } from './generate/schema.ts';
import { webModules } from './generate/web-modules.ts';
import { writeFiles } from './generate/write.ts';
import { notices } from './notices.ts';
import { allowUndefinedMembers } from './optional-types.ts';
import { packWasm } from './pack-wasm.ts';
import { inProject } from './paths.ts';
import { runDependency } from './process.ts';

buildWasm();
writeFiles(inProject('web/generated'), webModules());

rmSync(inProject('dist'), { recursive: true, force: true });
const bundled = await bundleModules();
runDependency('typescript/bin/tsc', ['--project', 'web']);
allowUndefinedMembers(inProject('dist/types'));
for (const file of wasmFiles) packWasm(join(wasmFolder, file), inProject('dist', file));
await bundleCommand();
await bundleStandalone();
writeFileSync(inProject('dist/NOTICES.md'), notices(bundled));
writeFileSync(inProject('dist/scene.schema.json'), sceneSchema());
