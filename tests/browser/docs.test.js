// Runs the samples in the README and docs/. One that does not call createUI itself is given `ui`,
// and as `root` the scene of docs/scenes.md.
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { withKit } from '../support/browser.js';

const samplesIn = (page, language) =>
  [...readFileSync(inProject(page), 'utf8').matchAll(/^```(\w+)\n([\s\S]*?)^```/gm)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

const pages = readdirSync(inProject('docs')).filter((file) => file.endsWith('.md'));

const prelude = `import { createUI } from 'tenter';
const ui = await createUI({ canvas: document.querySelector('canvas') });
const root = await ui.load(${samplesIn('docs/scenes.md', 'json')[0]});
`;

for (const file of ['README.md', ...pages.map((page) => `docs/${page}`)]) {
  for (const [index, sample] of samplesIn(file, 'js').entries()) {
    test(`sample ${index + 1} of ${file} runs`, () =>
      withKit(async (page, problems) => {
        page.on('console', (message) => message.type() === 'assert' && problems.push(sample));
        await page.evaluate(
          async (code) => {
            document.head.innerHTML += '<base href="/demo/">';
            kit.addCanvas(640, 360);
            const linked = code.replaceAll(/'tenter(?:\/(\w+))?'/g, (_, entry) =>
              JSON.stringify(`${location.origin}/dist/${entry ?? 'index'}.js`),
            );
            await import(URL.createObjectURL(new Blob([linked], { type: 'text/javascript' })));
            await kit.animationFrames(3);
          },
          sample.includes('createUI') ? sample : prelude + sample,
        );
      }));
  }
}
