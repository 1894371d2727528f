// Compares what tests/c/driven.c draws with what the JavaScript package draws.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { formatScene } from 'tenter/unity';
import { inProject } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { withPage } from '../support/browser.js';
import { scratchFolder, writeTree } from '../unity/disk.js';
import { entries, importSample, skip } from '../unity/samples.js';

/** Runs in the page. It gives the two sides a canvas each, and leaves them on `window`. */
async function startBoth([width, height]) {
  const kit = await import('/tests/support/in-page.js');
  const { drive } = await import('/tests/c/drive.js');
  const program = await drive((await import('/program/driven.mjs')).default);
  const [ours, theirs] = [0, 1].map(() => kit.addCanvas(width, height));
  Object.assign(ours, { id: 'c', width, height });
  program.call('start', width, height, true);
  (await import('/dist/widgets.js')).registerWidgets();
  const ui = await kit.createUI({ canvas: theirs, autoStart: false });
  ui.on('error', reportError);
  /** Runs a frame on each side. */
  const compare = (dt = 0) => {
    const error = program.ask('frame', dt);
    const pixels = kit.readPixels(ours);
    ui.frame(dt);
    return {
      problems: [error, ...program.notes].filter(Boolean),
      differing: kit.countDifferences(pixels, kit.readPixels(theirs), 2),
      covered: pixels.count((_red, _green, _blue, alpha) => alpha),
    };
  };
  Object.assign(window, { kit, program, ui, compare, ours });
}

function assertSame({ problems, differing, covered }, least, label) {
  assert.deepEqual({ problems, differing }, { problems: [], differing: 0 }, label);
  assert.ok(covered > least, `${label ?? 'it'} covers ${covered} pixels`);
}

/** `build` is the folder that holds driven.mjs. */
export function compareWithJavaScript(build) {
  async function withBoth(size, use, folders) {
    const server = await serve({ ...folders, '/program/': build, '/': inProject() });
    after(server.close);
    await withPage(`${server.origin}/tests/fixtures/page.html`, async (page) => {
      await page.evaluate(startBoth, size);
      await use(page);
    });
  }

  test('a C program draws a scene file as JavaScript does, while its memory grows', () =>
    withBoth([400, 400], async (page) => {
      const results = await page.evaluate(async () => {
        const url = '/tests/c/everything.json';
        program.ask('attach', false);
        const loading = program.load(url);
        program.call('grow', 1);
        await Promise.all([loading, ui.load(url)]);
        program.call('grow', 1);
        // The picture that image.src names has to arrive on both sides.
        await ui.whenLoaded();
        for (let left = 500; left && compare().differing; left--) await kit.animationFrames(1);
        return [compare(), compare(0.7)];
      });
      for (const result of results) assertSame(result, 40_000);
    }));

  test('text that is made in C gets bidi, clusters, CSS colours and CSS fonts by attaching', () =>
    withBoth([400, 160], async (page) => {
      const [before, attached, inFont] = await page.evaluate(async () => {
        const text = 'שלום (abc) مرحبا\nनमस्ते 世界 👩🏽‍🚀 é\n<color=rebeccapurple>Purple</color>';
        const lists = { fonts: { page: { family: 'monospace' } } };
        const fill = { anchorMin: [0, 0], anchorMax: [1, 1], sizeDelta: [0, 0] };
        const label = (more) => ({
          ...fill,
          text: { fontSize: 24, supportRichText: true, ...more },
        });
        const root = await ui.load({ version: 1, ...lists, root: { children: [label({ text })] } });
        program.ask('add_label', text, null);
        const results = [compare()];
        program.ask('attach', false);
        results.push(compare());
        program.ask('load_assets', '', JSON.stringify(lists));
        await program.nextNote();
        program.call('grow', 1);
        root.add(label({ text: '\n\n\nIn the page’s font', font: 'page' }));
        program.ask('add_label', '\n\n\nIn the page’s font', 'page');
        return [...results, compare()];
      });
      assert.ok(before.differing > 1000);
      assertSame(attached, 2000);
      assertSame(inFont, attached.covered + 500);
    }));

  test('a C program draws each imported Unity screen as JavaScript does', { skip }, async (t) => {
    const out = scratchFolder(t);
    const use = async (page) => {
      await page.evaluate(() => program.ask('attach', false));
      for (const [index, path] of Object.keys(entries).entries()) {
        const [{ scene, files }] = (await importSample(path)).scenes;
        // Some canvases are saved hidden, for a script to show.
        const { root } = scene;
        for (const node of root.children?.length === 1 ? [root, ...root.children] : [root]) {
          Object.assign(node, { active: true, canvasGroup: { alpha: 1 } });
        }
        root.canvas = { ...root.canvas, enabled: true };
        writeTree(`${out}/${index}`, [...files, ['scene.json', formatScene(scene)]]);
        const result = await page.evaluate(async (url) => {
          program.ask('destroy', '');
          ui.roots[0]?.destroy();
          await Promise.all([program.load(url), ui.load(url)]);
          compare();
          return compare(0.5);
        }, `/imported/${index}/scene.json`);
        assertSame(result, 100, path);
        if (process.env.SHOTS)
          await page.locator('#c').screenshot({ path: `/tmp/cuser/shots/${index}.png` }); // TEMP
      }
    };
    await withBoth([560, 560], use, { '/imported/': out });
  });
}
