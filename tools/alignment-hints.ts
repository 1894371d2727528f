/** Browsers' engines allow for any address in a load or a store, so its hint only adds to the download. */
import { withBodies } from './wasm-format.ts';
import { bodyOf, functionsOf } from './wasm-functions.ts';

export function clearAlignmentHints(module: Buffer): Buffer {
  const bodies = functionsOf(module).map(({ locals, code, instructions }) => {
    const cleared = Buffer.from(code);
    for (const { isLoadOrStore, at } of instructions) {
      if (isLoadOrStore) cleared[at] = 0;
    }
    return bodyOf(locals, cleared);
  });
  return withBodies(module, bodies);
}
