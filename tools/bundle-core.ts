/** Bundles dist/index.js, and the parts that it fetches. */
import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';
import { bundle } from './bundle.ts';
import { inProject } from './paths.ts';
import type { Minify } from './short-names.ts';
import { trimBidi } from './trim-bidi.ts';

/** A file named core-*.ts is a part: the core fetches it with `import()` when it is first needed. */
const partFile = /[/\\](core-\w+)\.[jt]s$/;

/**
 * A part is one function of what web/lent.ts lists. If it imported those from index.js instead, an
 * app's bundler could deadlock it against a top-level `await`.
 */
function bundlePart(
  name: string,
  path: string,
  inCore: Set<string>,
  minify: Minify,
): Promise<string[]> {
  const lists = readFileSync(inProject('web/lent.ts'), 'utf8').match(/(?<=export \{)[^}]+/g) ?? [];
  const lent = lists.flatMap((list) => list.match(/\w+/g) ?? []);
  const id = '\0web/lent.ts';
  const borrowing: Plugin = {
    name: 'borrowing',
    async resolveId(source, importer) {
      return inCore.has((await this.resolve(source, importer))?.id ?? '') ? id : null;
    },
    load: (wanted) =>
      wanted === id ? lent.map((key) => `export const ${key} = lent.${key};`).join('') : null,
  };
  return bundle({
    input: { [name]: path },
    plugins: [borrowing],
    treeshake: { propertyReadSideEffects: false, unknownGlobalSideEffects: false },
    output: {
      minify,
      format: 'iife',
      name: 'part',
      sourcemap: true,
      postBanner: 'export default function(lent){',
      postFooter: 'return part}',
    },
  });
}

export async function bundleCore(minify: Minify): Promise<string[]> {
  const parts = new Map<string, string>();
  const leavingParts: Plugin = {
    name: 'leaving parts',
    async resolveDynamicImport(source, importer) {
      const name = partFile.exec(source)?.[1];
      const path = (await this.resolve(source, importer))?.id;
      if (!(name && path)) return null;
      parts.set(name, path);
      return { id: `./${name}.js`, external: true };
    },
  };
  const files = await bundle({
    input: { index: inProject('web/index.ts') },
    plugins: [leavingParts, trimBidi],
    makeAbsoluteExternalsRelative: false,
    output: { minify, sourcemap: true },
  });
  const inCore = new Set(files);
  return files.concat(
    ...(await Promise.all([...parts].map((part) => bundlePart(...part, inCore, minify)))),
  );
}
