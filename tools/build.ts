/** Builds dist/: the WebAssembly module, a JavaScript module for each entry point, their types and the schema. */

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleAddOns, bundleCommand, bundleCore, bundleStandalone } from './bundle.ts';
import { buildWasm, wasmFiles, wasmFolder } from './cmake.ts';
import { sceneSchema } from './generate/schema.ts';
import { webModules } from './generate/web-modules.ts';
import { writeFiles } from './generate/write.ts';
import { notices } from './notices.ts';
import { allowUndefinedMembers } from './optional-types.ts';
import { packWasm } from './pack-wasm.ts';
import { inProject } from './paths.ts';
import { runDependency } from './process.ts';
import { shortNames } from './short-names.ts';

buildWasm();
writeFiles(inProject('web/generated'), webModules());

rmSync(inProject('dist'), { recursive: true, force: true });
runDependency('typescript/bin/tsc', ['--project', 'web']);
allowUndefinedMembers(inProject('dist/types'));
const addOns = await bundleAddOns();
const names = await shortNames(addOns);
const core = await bundleCore(names);
for (const file of wasmFiles) packWasm(join(wasmFolder, file), inProject('dist', file), names);
await bundleCommand();
await bundleStandalone(names);
writeFileSync(inProject('dist/NOTICES.md'), notices([...core, ...addOns]));
writeFileSync(inProject('dist/scene.schema.json'), sceneSchema());
