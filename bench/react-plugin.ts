/** React comes as CommonJS, so both libraries' renderers are bundled into the page, for production. */
import type { Plugin } from 'rolldown';
import { inProject } from '../tools/paths.ts';

const pixiReact = inProject('node_modules/@pixi/react/lib');
const tenterReact = inProject('dist/react.js');

export const reactPlugin: Plugin = {
  name: 'react',
  resolveId(source, importer) {
    if (source === 'tenter/react') return { id: tenterReact, moduleSideEffects: false };
    if (source === 'pixi-react') return `\0${source}`;
    if (importer === tenterReact && source.startsWith('./'))
      return { id: `../dist${source.slice(1)}`, external: true };
  },
  load: {
    filter: { id: /^.pixi-react$/ },
    handler: () => `export { extend } from ${JSON.stringify(`${pixiReact}/helpers/extend.mjs`)};
      export { reconciler } from ${JSON.stringify(`${pixiReact}/core/reconciler.mjs`)};`,
  },
};
