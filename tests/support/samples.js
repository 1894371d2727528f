// The code samples of the manual.
import { readFileSync } from 'node:fs';
import { inProject } from '../../tools/paths.ts';

/** Each sample in that language, with the heading that it is under. */
export function samplesIn(page, language) {
  const parts = readFileSync(inProject(page), 'utf8').matchAll(
    /^#+ (.*)|^```(\w+)\n([\s\S]*?)^```/gm,
  );
  const samples = [];
  let heading;
  for (const [, title, written, code] of parts) {
    heading = title ?? heading;
    if (written === language) samples.push({ heading, code });
  }
  return samples;
}

/** Runs a module in the page. It imports the built package, and finds the demo's files. */
export const runSample = (page, code) =>
  page.evaluate(async (code) => {
    document.head.append(Object.assign(document.createElement('base'), { href: '/demo/' }));
    const linked = code.replaceAll(/'tenter(?:\/([\w/-]+))?'/g, (_, entry) =>
      JSON.stringify(`${location.origin}/dist/${entry?.replace('/', '-') ?? 'index'}.js`),
    );
    await import(URL.createObjectURL(new Blob([linked], { type: 'text/javascript' })));
  }, code);
