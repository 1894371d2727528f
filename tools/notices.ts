/** The licences of what the build puts inside dist/. */
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findToolchain } from './emscripten.ts';
import { inProject } from './paths.ts';

function licenceOf(name: string): string {
  const file = readdirSync(inProject('node_modules', name)).find((each) =>
    /^licen[cs]e/i.test(each),
  );
  const read = (file: string) => readFileSync(inProject('node_modules', name, file), 'utf8');
  return file ? read(file) : `Its licence: ${JSON.parse(read('package.json')).license}`;
}

function stbLicence(): string {
  const header = readFileSync(inProject('node_modules/stb.c/stb/stb_truetype.h'), 'utf8');
  return header.slice(header.lastIndexOf('/*') + 2, header.lastIndexOf('*/'));
}

/** Parts of Emscripten's C library are linked in. A distribution may keep these files elsewhere. */
function libraryLicences(): string[][] {
  const home = dirname(realpathSync(findToolchain().emcmake));
  return Object.entries({ Emscripten: 'LICENSE', musl: 'system/lib/libc/musl/COPYRIGHT' }).map(
    ([name, file]) => [
      name,
      existsSync(join(home, file))
        ? readFileSync(join(home, file), 'utf8')
        : `The MIT licence; see ${file} in Emscripten.`,
    ],
  );
}

/** `bundled` lists the files that went into the scripts. The rest is in the WebAssembly module. */
export function notices(bundled: string[]): string {
  const packages = bundled.flatMap(
    (file) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file.replaceAll('\\', '/'))?.[1] ?? [],
  );
  const sections = [
    ...[...new Set(['@fontsource/arimo', ...packages.sort()])].map((name) => [
      name,
      licenceOf(name),
    ]),
    ['stb_truetype and stb_rect_pack', stbLicence()],
    ...libraryLicences(),
  ];
  return sections.map(([name, text]) => `# ${name}\n\n${text?.trim()}\n`).join('\n');
}
