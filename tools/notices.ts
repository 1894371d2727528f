/** The licences of what the build puts inside dist/. */
import { readdirSync, readFileSync } from 'node:fs';
import { inProject } from './paths.ts';

function licenceOf(name: string): string {
  const file = readdirSync(inProject('node_modules', name)).find((each) =>
    /^licen[cs]e/i.test(each),
  );
  return readFileSync(inProject('node_modules', name, file ?? 'LICENSE'), 'utf8');
}

function stbLicence(): string {
  const header = readFileSync(inProject('node_modules/stb.c/stb/stb_truetype.h'), 'utf8');
  return header.slice(header.lastIndexOf('/*') + 2, header.lastIndexOf('*/'));
}

/** `bundled` lists the files that went into the scripts. The rest is in the WebAssembly module. */
export function notices(bundled: string[]): string {
  const packages = bundled.flatMap(
    (file) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  const sections = [
    ...[...new Set(['@fontsource/arimo', ...packages.sort()])].map((name) => [
      name,
      licenceOf(name),
    ]),
    ['stb_truetype and stb_rect_pack', stbLicence()],
  ];
  return sections.map(([name, text]) => `# ${name}\n\n${text?.trim()}\n`).join('\n');
}
