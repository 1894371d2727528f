/** Bundles web/ and cli/ into dist/. Each function gives the files that went in. */
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'rolldown';
import { esmExternalRequirePlugin } from 'rolldown/plugins';
import { minifySync } from 'rolldown/utils';
import { inProject } from './paths.ts';
import type { ShortNames } from './short-names.ts';
import { trimBidi } from './trim-bidi.ts';

/** Leaves an import as one of the file of dist/ that `nameOf` gives. */
const leave = (id: RegExp, nameOf: (source: string) => string): Plugin => ({
  name: `leave ${id}`,
  resolveId: {
    filter: { id },
    handler: (source) => ({ id: `./${nameOf(source)}`, external: true }),
  },
});

const leaveLazyModules = leave(/\/lazy-\w+\.js$/, basename);
const leaveError = leave(/\/tenter-error\.js$/, basename);
const leaveTenter = leave(/^(\.\.\/)+index\.js$/, basename);

/** CodeMirror numbers its CSS classes in a global as it loads. Ours are alone in a shadow root. */
const ownStyleCounter: Plugin = {
  name: 'own style counter',
  transform: {
    filter: { id: /style-mod\.js$/ },
    handler: (code) => ({ code: code.replace(/^const top = .*/m, 'const top = {}'), map: null }),
  },
};

/**
 * tenter/react carries its own reconciler, so that React is all that an app installs. Both of the
 * reconciler's builds go in, and the app's bundler keeps the one that process.env.NODE_ENV picks.
 */
const reactOptions: BuildOptions = {
  platform: 'neutral',
  resolve: { mainFields: ['module', 'main'] },
  plugins: [
    esmExternalRequirePlugin({ external: ['react'] }),
    leaveTenter,
    leaveError,
    leave(/^\.\.\/widgets\/index\.js$/, () => 'widgets.js'),
  ],
};

async function bundle({ output, transform, ...options }: BuildOptions): Promise<string[]> {
  const built = await build({
    ...options,
    makeAbsoluteExternalsRelative: false,
    transform: { target: 'es2022', ...transform },
    output: { dir: inProject('dist'), minify: true, sourcemap: true, topLevelVar: true, ...output },
  });
  return built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** As a plugin, since the `minify` option shortens properties only in a build of one chunk. */
const shortening = (names: ShortNames): Plugin => ({
  name: 'shorten properties',
  renderChunk(code, { fileName }) {
    const mangleProps = {
      include: new RegExp(`^(${Object.keys(names).join('|')})$`),
      cache: names,
    };
    return minifySync(fileName, code, {
      compress: false,
      mangle: false,
      mangleProps,
      sourcemap: true,
    });
  },
});

/** Each folder of web/ with an index.ts is an add-on. It reaches `tenter` as ../index.js. */
export const bundleAddOns = async (): Promise<string[]> =>
  (
    await Promise.all(
      readdirSync(inProject('web'))
        .filter((name) => existsSync(inProject('web', name, 'index.ts')))
        .map((name) =>
          bundle({
            input: { [name]: inProject('web', name, 'index.ts') },
            plugins: [leaveTenter, leaveError, ownStyleCounter],
            ...(name === 'react' && reactOptions),
          }),
        ),
    )
  ).flat();

/** One at a time, so that they share no chunk. See web/core/on-demand.ts. */
const bundleLazyModules = (names: ShortNames): Promise<string[]>[] =>
  readdirSync(inProject('web'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /^lazy-/.test(basename(file)))
    .map((file) =>
      bundle({
        input: inProject('web', file),
        plugins: [leaveLazyModules, shortening(names)],
        treeshake: { propertyReadSideEffects: false, unknownGlobalSideEffects: false },
      }),
    );

/** The files of web/features that the small build's module can run. Each is tenter/core/NAME. */
export const coreFeatures = [
  'assets',
  'bidi',
  'event-trigger',
  'gamepads',
  'saving',
  'templates',
  'timelines',
  'update',
];

/** tenter/core and its features, which share its code and its state through core-base.js. */
const bundleSmallBuild = (names: ShortNames): Promise<string[]> =>
  bundle({
    input: {
      core: inProject('web/small/main.ts'),
      ...Object.fromEntries(
        coreFeatures.map((name) => [`core-${name}`, inProject('web/features', `${name}.ts`)]),
      ),
    },
    plugins: [leaveError, leaveLazyModules, trimBidi, shortening(names)],
    resolve: {
      alias: {
        '../../properties/limits.js': inProject('web/generated/lean-limits.ts'),
        '../properties/limits.js': inProject('web/generated/lean-limits.ts'),
        './encoder.js': inProject('web/small/encoder.ts'),
        './wasm-file.js': inProject('web/small/wasm-file.ts'),
        './core/wasm-file.js': inProject('web/small/wasm-file.ts'),
        '../core/wasm-file.js': inProject('web/small/wasm-file.ts'),
        '../generated/table.js': inProject('web/generated/lean-table.ts'),
      },
    },
    preserveEntrySignatures: 'strict',
    output: {
      comments: { annotation: false },
      chunkFileNames: 'core-[name].js',
      codeSplitting: {
        groups: [{ name: 'base', test: /small[/\\]absent-features|create-ui/ }],
      },
    },
  });

export async function bundleCore(names: ShortNames): Promise<string[]> {
  const builds = [
    bundle({ input: inProject('web/core/tenter-error.ts') }),
    bundle({
      input: inProject('web/index.ts'),
      plugins: [leaveError, leaveLazyModules, trimBidi, shortening(names)],
      output: { comments: { annotation: false } },
    }),
    bundleSmallBuild(names),
    ...bundleLazyModules(names),
  ];
  return (await Promise.all(builds)).flat();
}

/** The `tenter` command and the scripts of its pages, which use the entry points beside them. */
export async function bundleCommand(): Promise<void> {
  const scripts = { command: 'main', 'edit-page': 'edit-page', 'preview-page': 'preview-page' };
  for (const [name, source] of Object.entries(scripts)) {
    await bundle({
      input: { [name]: inProject('cli', `${source}.ts`) },
      platform: 'node',
      plugins: [leaveError, leave(/^tenter(\/|$)/, (id) => `${id.split('/')[1] ?? 'index'}.js`)],
      output: { minify: false, sourcemap: false },
    });
  }
  chmodSync(inProject('dist/command.js'), 0o755);
}

/** The classic script, with the WebAssembly module and the lazy modules inside. */
export function bundleStandalone(names: ShortNames): Promise<string[]> {
  const wasm = gzipSync(readFileSync(inProject('dist/tenter.wasm')), { level: 9 });
  return bundle({
    input: { 'tenter.standalone': inProject('web/standalone/main.ts') },
    plugins: [shortening(names)],
    resolve: { alias: { './default-wasm.js': inProject('web/standalone/default-wasm.ts') } },
    transform: { define: { packedWasm: JSON.stringify(wasm.toString('base64')) } },
    output: {
      format: 'iife',
      name: 'Tenter',
      strict: true,
      sourcemap: false,
      postBanner: '/*! Tenter, MIT licence. NOTICES.md in its package lists what it bundles. */',
    },
  });
}
