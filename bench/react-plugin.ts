/** React comes as CommonJS, so both libraries' renderers are bundled into the page, for production. */
import type { Plugin } from 'esbuild';
import { inProject } from '../tools/paths.ts';

const pixiReact = `export { extend } from './helpers/extend.mjs';
export { reconciler } from './core/reconciler.mjs';`;

export const reactPlugin: Plugin = {
  name: 'react',
  setup(build) {
    build.initialOptions.define = { 'process.env.NODE_ENV': '"production"' };
    build.onResolve({ filter: /^tenter\/react$/ }, () => ({
      path: inProject('dist/react.js'),
      sideEffects: false,
    }));
    build.onResolve({ filter: /^\.\/\w+\.js$/ }, ({ path, importer }) =>
      importer === inProject('dist/react.js')
        ? { path: `../dist${path.slice(1)}`, external: true }
        : null,
    );
    build.onResolve({ filter: /^pixi-react$/ }, ({ path }) => ({ path, namespace: 'pixi-react' }));
    build.onLoad({ filter: /./, namespace: 'pixi-react' }, () => ({
      contents: pixiReact,
      resolveDir: inProject('node_modules/@pixi/react/lib'),
    }));
  },
};
