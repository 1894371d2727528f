/**
 * tenter/react carries its own reconciler, so that React is all that an app installs. Both of the
 * reconciler's builds go in, and the app's bundler keeps the one that process.env.NODE_ENV picks.
 */
import type { BuildOptions } from 'rolldown';
import { esmExternalRequirePlugin } from 'rolldown/plugins';

const entryPoints: Record<string, string> = {
  '../index.js': './index.js',
  '../widgets/index.js': './widgets.js',
};

export const reactOptions: BuildOptions = {
  platform: 'neutral',
  resolve: { mainFields: ['module', 'main'] },
  plugins: [
    esmExternalRequirePlugin({ external: ['react'] }),
    {
      name: 'entry points',
      resolveId: (id) => (entryPoints[id] ? { id: entryPoints[id], external: true } : null),
    },
  ],
};
