import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { inPage, withKit } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { boldTtf, damaged, dataUrl, fonts, packagedFont, sourceOf } from '../support/fonts.js';

const variable = dataUrl(
  packagedFont('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'),
);

/** For each font and text, our width over the browser's for the same file. */
async function assertWidths(cases, texts) {
  const ratios = await inPage(
    async (kit, [cases, texts]) => {
      const fonts = Object.fromEntries(cases.map(({ font }, index) => [index, font]));
      const { root } = await kit.show([], { fonts });
      const context = kit.paint(1, 1, () => {}).getContext('2d');
      const ratios = [];
      for (const [index, { font, style, weight = 400 }] of cases.entries()) {
        document.fonts.add(
          await new FontFace(`own${index}`, `url(${font.src})`, { weight: '1 1000' }).load(),
        );
        context.font = `${weight} 200px own${index}`;
        for (const text of texts) {
          const label = root.add({
            text: { text, font: `${index}`, fontSize: 200, fontStyle: style },
          });
          ratios.push([
            index,
            text,
            label.layoutSizes.preferredWidth / context.measureText(text).width,
          ]);
        }
      }
      return ratios;
    },
    [cases, texts],
  );
  for (const [index, text, ratio] of ratios)
    assert.ok(Math.abs(ratio - 1) < 0.01, `${index}, ${text}: ${ratio}`);
}

test("F21: kerned widths are the browser's, from TTF, WOFF and WOFF2", () =>
  assertWidths(
    ['inter', 'montserrat', 'roboto', 'arimo'].flatMap((family) =>
      ['ttf', 'woff', 'woff2'].map((format) => ({ font: { src: sourceOf(family, format) } })),
    ),
    ['AVATAR', 'To', 'Yes, Wave “café”'],
  ));

test('a variable font takes its weight, and its own bold', () =>
  assertWidths(
    [
      { font: { src: variable } },
      { font: { src: variable, weight: 200 }, weight: 200 },
      { font: { src: variable }, style: 'bold', weight: 700 },
    ],
    ['Inventory'],
  ));

test("a web font and a CSS family draw the browser's shapes, and a static one gets a bold", async () => {
  const { overlaps, inks } = await inPage(
    async (kit, src) => {
      document.fonts.add(await new FontFace('own', `url(${src})`).load());
      const fonts = { own: { src }, serif: { family: 'serif' } };
      const label = kit.box(0, 0, 400, 100, { text: { text: 'Quest 7', fontSize: 60 } });
      const { root, draw } = await kit.show([label], { fonts, width: 400 });
      const { text } = root.children[0];
      const context = kit.paint(1, 1, () => {}).getContext('2d');
      const overlaps = ['serif', 'own'].map((font) => {
        text.font = font;
        context.font = `1200px ${font}`; // Firefox stops at 2000
        const baseline = Math.round(context.measureText('').fontBoundingBoxAscent / 20);
        return kit.inkOverlap(draw(), 'Quest 7', { font: `60px ${font}` }, baseline);
      });
      const inks = ['normal', 'bold'].map((fontStyle) => {
        text.fontStyle = fontStyle;
        return draw().count((...pixel) => pixel[3] > 127);
      });
      return { overlaps, inks };
    },
    sourceOf('montserrat', 'woff2'),
  );
  assert.ok(
    overlaps.every((overlap) => overlap > 0.85),
    `${overlaps}`,
  );
  assert.ok(inks[1] > inks[0] * 1.15, `${inks}`);
});

test("F22: a CFF font's curves match the browser's, outlined and in every mode", async () => {
  const overlaps = await inPage(async (kit, src) => {
    document.fonts.add(await new FontFace('own', `url(${src})`).load());
    const label = kit.box(0, 0, 500, 260, {
      text: { text: 'C小', font: 'own', fontSize: 200, margin: [0, 20, 0, 0] },
    });
    const { root, draw } = await kit.show([label], {
      fonts: { own: { src } },
      width: 500,
      height: 260,
    });
    return ['automatic', 'bitmap', 'distanceField'].flatMap((glyphMode) =>
      [0, 8].map((outlineWidth) => {
        root.children[0].set({ text: { glyphMode, outlineWidth } });
        const pen = {
          font: '200px own',
          lineJoin: 'round',
          ...(outlineWidth && { lineWidth: 16 }),
        };
        return kit.inkOverlap(draw(), 'C小', pen, 180);
      }),
    );
  }, fonts.blocks.src);
  assert.ok(
    overlaps.every((overlap) => overlap > 0.97),
    `${overlaps}`,
  );
});

test('F23: a fitted label changes over to a font that arrives late', () =>
  withKit(async (page) => {
    let arrive;
    const arrival = new Promise((resolve) => {
      arrive = resolve;
    });
    const slow = createServer(async (_, response) => {
      await arrival;
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*', Connection: 'close' });
      response.end(Buffer.from(fonts.blocks.src.split(',')[1], 'base64'));
    });
    await once(slow.unref().listen(0, '127.0.0.1'), 'listening');
    const before = await page.evaluate(async (origin) => {
      document.head.insertAdjacentHTML(
        'beforeend',
        `<style>@font-face { font-family: Paged; src: url(${origin}/late2.otf) }</style>`,
      );
      const fonts = {
        file: { src: `${origin}/late.otf`, display: 'swap' },
        css: { family: 'Paged', display: 'swap' },
      };
      const contentSizeFitter = { horizontalFit: 'preferredSize' };
      const labels = ['file', 'css'].map((font, row) =>
        kit.box(0, row * 50, 100, 50, {
          text: { text: 'AAAA', font, fontSize: 20 },
          contentSizeFitter,
        }),
      );
      const { root, canvas } = await kit.show(labels, { fonts, options: { autoStart: true } });
      window.solid = () => kit.readPixels(canvas).count((...pixel) => pixel[3] > 127);
      window.widths = () => root.children.map(({ rect }) => Math.round(rect.width));
      return widths();
    }, `http://127.0.0.1:${slow.address().port}`);
    assert.deepEqual(before, [53, 53]);
    arrive();
    await page.waitForFunction(() => solid() === 800);
    assert.deepEqual(await page.evaluate('widths()'), [40, 40]);
  }));

test('a damaged font is refused by name or drawn, and fonts leave the page with their UI', async () => {
  const sources = Array.from({ length: 24 }, (_, seed) => dataUrl(damaged(boldTtf, seed)));
  sources.push(sourceOf('inter', 'woff2').slice(0, 4013), fonts.bold.src);
  const { messages, faces } = await inPage(async (kit, sources) => {
    const { ui } = await kit.show([]);
    const messages = [];
    for (const src of sources) {
      const root = { children: [{ text: { text: 'AV café', font: 'hurt', outlineWidth: 1 } }] };
      await ui
        .load({ version: 1, fonts: { hurt: { src } }, root })
        .catch((error) => messages.push(error.message));
      ui.frame();
    }
    const faces = [document.fonts.size];
    ui.destroy();
    return { messages, faces: [...faces, document.fonts.size] };
  }, sources);
  assert.ok(messages.length > 5);
  for (const message of messages) assert.match(message, /^scene: fonts\.hurt: .* is damaged/);
  assert.deepEqual(faces, [sources.length - messages.length, 0]);
});
