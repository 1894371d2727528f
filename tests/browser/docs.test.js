// Runs the samples in the README and docs/. One that does not call createUI itself is given `ui`,
// and as `root` the scene of docs/scenes.md. recipes.test.js has those of docs/recipes.md.
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { withKit } from '../support/browser.js';
import { runSample, samplesIn } from '../support/samples.js';

const pages = readdirSync(inProject('docs')).filter(
  (file) => file.endsWith('.md') && file !== 'recipes.md',
);

const prelude = `import { createUI } from 'tenter';
const ui = await createUI({ canvas: document.querySelector('canvas') });
const root = await ui.load(${samplesIn('docs/scenes.md', 'json')[0].code});
`;

for (const file of ['README.md', ...pages.map((page) => `docs/${page}`)]) {
  for (const [index, { code }] of samplesIn(file, 'js').entries()) {
    test(`sample ${index + 1} of ${file} runs`, () =>
      withKit(async (page, problems) => {
        page.on('console', (message) => message.type() === 'assert' && problems.push(code));
        await page.evaluate(() => void kit.addCanvas(640, 360));
        await runSample(page, code.includes('createUI') ? code : prelude + code);
        await page.evaluate(() => kit.animationFrames(3));
      }));
  }
}
