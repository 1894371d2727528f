import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { inProject } from '../../tools/paths.ts';

export const reactSamples = [
  ...readFileSync(inProject('docs/react.md'), 'utf8').matchAll(/^```jsx\n([\s\S]*?)^```/gm),
].map((match) => match[1]);

export const compileSample = (code) =>
  transformSync(code, { loader: 'jsx', jsx: 'automatic' }).code;
