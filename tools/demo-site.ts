/** The demo as a site: its own folder, and the libraries that its import map names. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { inProject } from './paths.ts';

interface Library {
  /** In the project. The import map reaches it through `../`. */
  folder: string;
  /** Its place in the static site. Some hosts refuse to serve a folder named node_modules. */
  published: string;
  /** The files in it that the demo loads, and their licences. */
  files: RegExp;
}

const libraries: Library[] = [
  {
    folder: 'dist',
    published: 'lib/tenter',
    files:
      /^((index|lazy-\w+|tenter-error|custom|editor|inspector|materials|three|unity|widgets)\.js|tenter\.wasm|scene\.schema\.json|NOTICES\.md)$/,
  },
  {
    folder: 'node_modules/three',
    published: 'lib/three',
    files: /^(LICENSE|build\/three\.(module|core)\.js|examples\/jsm\/controls\/OrbitControls\.js)$/,
  },
];

/** For `serve`: the demo straight from the checkout, so that an edit needs only a reload. */
export const demoFolders = Object.fromEntries([
  ...libraries.map(({ folder }) => [`/${folder}/`, inProject(folder)]),
  ['/', inProject('demo')],
]);

/** Replaces the folder with a copy that needs nothing outside it. */
export function writeDemo(site: string): void {
  rmSync(site, { recursive: true, force: true });
  cpSync(inProject('demo'), site, {
    recursive: true,
    filter: (path) => path !== inProject('demo/art'),
  });
  let page = readFileSync(join(site, 'index.html'), 'utf8');
  for (const { folder, published, files } of libraries) {
    for (const file of readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })) {
      if (files.test(file.replaceAll(sep, '/')))
        cpSync(inProject(folder, file), join(site, published, file));
    }
    page = page.replaceAll(`"../${folder}/`, `"./${published}/`);
  }
  writeFileSync(join(site, 'index.html'), page);
}
