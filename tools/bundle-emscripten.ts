/** Writes the two scripts of the CMake target tenter_browser, into the folder that is its argument. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import type { CFunction } from './generate/binding/c-syntax.ts';
import { bound, handWritten, imported, inBrowser } from './generate/binding/entry-points.ts';
import { webModules } from './generate/web-modules.ts';
import { inProject } from './paths.ts';
import { trimBidi } from './trim-bidi.ts';

const folder = process.argv[2] ?? '.';

/** A program's build neither needs `npm run build` to have run, nor writes into the checkout. */
function generated(modules: Record<string, string>): Plugin {
  const scheme = 'generated:';
  return {
    name: 'generated modules',
    resolveId: {
      filter: { id: /\/generated\/[\w-]+\.js$/ },
      handler: (source) => scheme + source.replace(/.*\/(.+)js$/, '$1ts'),
    },
    load: (id) => (id.startsWith(scheme) ? modules[id.slice(scheme.length)] : null),
  };
}

/** src/browser/CMakeLists.txt gives it to every export and import. */
const prefix = 'tenter_';

const namesOf = (functions: CFunction[], ...marks: string[]): string[] =>
  functions.flatMap(({ mark = '', markedAs = '' }) => (marks.includes(mark) ? markedAs : []));

const crossing = [...bound, ...handWritten, ...imported, ...inBrowser];
const exported = namesOf(crossing, 'TN_BIND', 'TN_BIND_MAKER', 'TN_EXPORT');
const forwarders = namesOf(crossing, 'TN_IMPORT').map(
  (name) => `  ${prefix}${name}__deps: ['$tenterCall'],
  ${prefix}${name}: (...args) => tenterCall('${name}', args),`,
);

/** Emscripten's library format. Each import passes its name and arguments on to the script. */
const library = `#if PTHREADS || SHARED_MEMORY || MEMORY64 || MAXIMUM_MEMORY > 2147483648
#error "tenter_browser works without threads, and with a MAXIMUM_MEMORY of at most 2 GB"
#endif
addToLibrary({
  $tenterServe: undefined,
  $tenterCall__deps: ['$tenterServe', '$GL'],
  $tenterCall: (name, args) => {
    tenterServe ||= tenterBrowser['serve']({
      'memory': wasmMemory,
      'exports': Object.fromEntries(${JSON.stringify(exported)}.map(
        (name) => [name, (...args) => Module['_${prefix}' + name](...args)])),
      'context': () => GLctx,
    });
    return tenterServe(name, args);
  },
${forwarders.join('\n')}
});
`;

await build({
  input: inProject('web/emscripten/main.ts'),
  plugins: [generated(webModules()), trimBidi],
  transform: { target: 'es2022' },
  output: {
    file: join(folder, 'tenter-browser.js'),
    format: 'iife',
    name: 'tenterBrowser',
    strict: true,
    minify: true,
    postBanner: '/*! Tenter, MIT licence. NOTICES.md in its package lists what it bundles. */',
  },
});
writeFileSync(join(folder, 'tenter-library.js'), library);
