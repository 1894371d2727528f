import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, withKit } from '../support/browser.js';
import { field } from '../support/fields.js';
import { fonts, sourceOf } from '../support/fonts.js';
import { withStage } from '../support/real-input.js';

test('F62: glyphs that are made of scaled or mirrored parts look as the browser draws them', async () => {
  const overlaps = await inPage(
    async (kit, src) => {
      document.fonts.add(await new FontFace('Same', `url(${src})`).load());
      const text = { font: 'roboto', fontSize: 80, horizontalOverflow: 'overflow' };
      const { root, draw } = await kit.show([kit.box(0, 0, 300, 100, { text })], {
        width: 300,
        fonts: { roboto: { src } },
      });
      return ['t—n', '–', '¼½¾', '¿¡', '”„', 'Åç'].map((characters) => {
        root.children[0].text.text = characters;
        return kit.inkOverlap(draw(), characters, { font: '80px Same' }, 74);
      });
    },
    sourceOf('roboto', 'ttf', '700-normal'),
  );
  assert.ok(Math.min(...overlaps) > 0.85, `${overlaps}`);
});

test('F64: a tag inside an Arabic word leaves it joined', async () => {
  const result = await inPage(async (kit) => {
    const settings = { fontSize: 48, supportRichText: true };
    const { root, draw } = await kit.show([kit.box(0, 0, 200, 100, { text: settings })], {
      width: 200,
    });
    const [label] = root.children;
    const show = (text) => {
      label.text.text = text;
      return draw();
    };
    const widthOf = (text) => show(text) && label.layoutSizes.preferredWidth;
    const alphas = ({ data }) => data.filter((_, index) => index % 4 === 3).join();
    const red = (pixels) => pixels.count((r, g) => r > 200 && g < 50);
    const words = ['س<color=red>ل</color>ام', 'مر<color=red>ح</color>با', '<color=red>כ</color>ן'];
    return {
      colored: words.map((word) => {
        const [tagged, plain] = [show(word), show(word.replace(/<.*?>/g, ''))];
        const share = red(tagged) / plain.count((r) => r > 200);
        return alphas(tagged) === alphas(plain) && share > 0.1 && share < 0.7;
      }),
      // A change of size needs separate pieces. Unjoined letters would be far wider.
      resized: ['ب<size=100.1%>س</size>ب', 'ا<size=100.1%>س</size>ا'].map(
        (word) => widthOf(word) / widthOf(word.replace(/<.*?>/g, '')),
      ),
      kerned: widthOf('A<color=red>V</color>') === widthOf('AV'),
    };
  });
  assert.deepEqual([result.colored, result.kerned], [[true, true, true], true]);
  for (const ratio of result.resized) assert.ok(Math.abs(ratio - 1) < 0.02, `${ratio}`);
});

test('F66: a bold face and a subset that come late are measured, with no loadingdone', () =>
  withKit(async (page) => {
    const body = Buffer.from(fonts.blocks.src.split(',')[1], 'base64');
    await page.route('**/late*', (route) => route.fulfill({ body }));
    await page.evaluate(async () => {
      document.fonts.addEventListener = () => {};
      const face = (more, file) => `@font-face { font-family: Paged; src: url(/${file}); ${more} }`;
      document.head.appendChild(document.createElement('style')).textContent =
        face('unicode-range: U+0-41', 'late1') +
        face('unicode-range: U+0-FF; font-weight: 700', 'late2') +
        face('unicode-range: U+4F', 'late3');
      const { root } = await kit.show([{ text: { font: 'paged', fontSize: 20 } }], {
        fonts: { paged: { family: 'Paged' } },
      });
      window.label = root.children[0];
    });
    for (const [text, width] of [
      [{ text: 'AAAA', fontStyle: 'bold' }, 40],
      [{ text: 'OOOO', fontStyle: 'normal' }, 80],
    ]) {
      const before = await page.evaluate((text) => {
        label.set({ text });
        return label.layoutSizes.preferredWidth;
      }, text);
      assert.notEqual(Math.round(before), width);
      await page.waitForFunction(
        (width) => Math.round(label.layoutSizes.preferredWidth) === width,
        width,
      );
    }
  }));

test("text is drawn again in the page's new language", async () => {
  const fonts = await inPage(async (kit) => {
    const fonts = [];
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (...args) {
      fonts.push(/CJK (\w+)/.exec(this.font)[1]);
      fillText.apply(this, args);
    };
    const { draw } = await kit.show([{ text: { text: '直' } }]);
    document.documentElement.lang = 'ja';
    await null;
    draw();
    return fonts;
  });
  assert.deepEqual(fonts, ['SC', 'JP']);
});

test('F69: the editor has no opacity of 0 above it and no small font, and yet is unseen', () =>
  withStage(
    [field('Chat', 20, 20, { text: 'hello' }, { text: { fontSize: 10 } })],
    {},
    async ({ page, run }) => {
      await run(() => ui.select(stage.find('Chat')));
      await page.waitForFunction(() => document.activeElement.localName === 'input');
      const found = await run(async () => {
        await stage.frames(2);
        const input = document.activeElement;
        const opacities = new Set();
        for (let at = input; at; at = at.parentElement) opacities.add(getComputedStyle(at).opacity);
        const { width, height } = input.getBoundingClientRect();
        const highlights = [canvas, input].map(
          (each) => getComputedStyle(each).webkitTapHighlightColor,
        );
        return [
          [...opacities],
          getComputedStyle(input).fontSize,
          [width, height].map(Math.round),
          highlights,
        ];
      });
      const clear = 'rgba(0, 0, 0, 0)';
      assert.deepEqual(found, [['1'], '16px', [200, 40], [clear, clear]]);
      const shown = await page.screenshot({ caret: 'initial' });
      await run(() => Object.assign(document.activeElement.style, { opacity: 0 }));
      assert.ok(shown.equals(await page.screenshot({ caret: 'initial' })));
    },
  ));
