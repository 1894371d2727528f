// Each case has a process that the system ends if it takes several times its due. The cap on time
// counts the processor's alone, so a busy machine does not reach it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { blocksOtf } from '../support/fonts.js';
import { costlyFonts } from './limits-fonts.js';

const folder = mkdtempSync(join(tmpdir(), 'tenter-'));
after(() => rmSync(folder, { recursive: true }));
for (const [file, bytes] of Object.entries({ ...costlyFonts, 'big.otf': blocksOtf }))
  writeFileSync(join(folder, file), bytes);

const skip = process.platform !== 'linux' && 'only Linux caps the memory that is mapped';

// The megabytes include Node's own.
for (const [name, megabytes, seconds, title, ...options] of [
  ['nodes', 768, 8, 'a UI holds 1,000,000 nodes'],
  ['levels', 256, 5, '1,000 levels lay out and draw, and one more is refused by every route'],
  ['masks', 256, 5, '255 masks nest, and one more is refused by every route'],
  ['characters', 400, 5, 'a text holds 1,000,000 characters, however many bytes they take'],
  ['scene', 768, 5, 'a scene of 64 MB loads, and one byte more is refused'],
  ['font', 768, 5, 'a font of 64 MB loads, and one byte more is refused'],
  ['glyphs', 256, 5, 'a glyph that is built to be slow is left blank'],
  ['calls', 400, 5, 'a timeline takes 100,000 calls beside a long step, in any order'],
  ['navigation', 400, 5, 'a move of the selection looks only at the buttons that are near'],
  ['layers', 256, 5, 'layers hold 67,108,864 pixels, and no blur or nesting takes more'],
  ['items', 400, 5, 'a recycled list holds 10,000,000 items, and shows at most 20,000'],
  ['particles', 768, 8, 'a flood of particles stops at its limit'],
  ['loops', 256, 5, 'a frame ends, however short the loops of clips, animators and tweens'],
  ['steps', 256, 5, 'a timeline of 100,000 steps is built and played'],
  ['events', 256, 5, 'events from inside events stop at 64 deep'],
  // The module gets 64 MB, since Node itself would not outlive the system's refusal.
  ['memory', 256, 5, 'the UI outlives a lack of memory', '--wasm-max-mem-pages=1024'],
]) {
  test(title, { skip }, () => {
    const caps = `ulimit -d ${megabytes * 1024} && ulimit -t ${seconds} && exec "$@"`;
    const program = [
      process.execPath,
      ...options,
      inProject('tests/headless/limits-cases.js'),
      name,
      folder,
    ];
    execFileSync('sh', ['-c', caps, 'sh', ...program], { stdio: 'pipe' });
  });
}
