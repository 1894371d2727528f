import assert from 'node:assert/strict';
import { readTree } from '../support/accessibility-tree.js';
import { browserName, isChromium } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { field } from '../support/fields.js';
import { withHost } from '../support/hosts.js';
import { button, withStage } from '../support/real-input.js';

/** Shows a field named Chat, and logs its events. */
const withChat = (chat, settings, use) =>
  withStage([chat, button('Send', 250, 20)], settings, async (stage) => {
    await stage.run(() => {
      window.chat = root.find('Chat');
      for (const type of ['submit', 'endEdit'])
        chat.on(type, ({ value }) => window.stage.log.push(`${type} ${value}`));
    });
    const compose = (text) =>
      stage.session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    const commit = (text) => stage.session.send('Input.insertText', { text });
    const value = () => stage.run(() => chat.inputField.text);
    const shown = () => stage.run(() => chat.find('Text').text.text);
    return use({ ...stage, compose, commit, value, shown });
  });

const chat = (settings, look) => field('Chat', 20, 20, settings, look);

test('keys, the selection, the clipboard and undo work as in any input, with or without the mirror', async () => {
  for (const accessibility of [true, false]) {
    await withChat(
      chat(),
      { options: { accessibility } },
      async ({ run, until, mouse, keyboard, value, takeLog, selected }) => {
        await mouse.click(100, 40);
        await keyboard.type('one two');
        for (let step = 0; step < 3; step++) await keyboard.press('Shift+ArrowLeft');
        await until(
          () =>
            chat.inputField.selectionAnchorPosition === 7 && chat.inputField.caretPosition === 4,
        );
        for (const key of ['Control+x', 'Home', 'Control+v']) await keyboard.press(key);
        assert.equal(await value(), 'twoone ');
        // WebKitGTK leaves that key to the browser's menu, which gives this command.
        if (browserName === 'webkit') await run(() => document.execCommand('undo'));
        else await keyboard.press('Control+z');
        assert.equal(await value(), 'one ');
        await keyboard.press('Enter');
        assert.equal(await run(() => document.activeElement.localName), 'canvas');
        await keyboard.press('Enter');
        await keyboard.type('x');
        await keyboard.press('Tab');
        assert.deepEqual(await takeLog(), ['submit one ', 'endEdit one ', 'endEdit x']);
        assert.equal(await selected(), 'Send');
        assert.equal(
          await run(() => document.querySelectorAll('tenter-overlay').length),
          +accessibility,
        );
      },
    );
  }
});

test('refused characters leave the undo history whole, and a paste is cut to fit', () =>
  withChat(
    chat({ contentType: 'integerNumber', characterLimit: 5, text: '19' }),
    {},
    async ({ run, mouse, keyboard, commit, value }) => {
      await mouse.click(41, 40);
      await keyboard.type('2a');
      await commit('3x456');
      assert.deepEqual(
        [await value(), await run(() => document.activeElement.value)],
        ['12349', '12349'],
      );
      for (let step = 0; step < 3; step++) await keyboard.press('Control+z');
      assert.equal(await value(), '19');
      assert.equal(await run(() => document.activeElement.inputMode), 'numeric');
    },
  ));

test('the mouse goes by the drawn letters, also once the editor covers them', () =>
  withChat(
    chat({ text: '012 456 89' }, { text: { characterSpacing: 25 } }),
    {},
    async ({ run, mouse, keyboard, drag }) => {
      const selection = () =>
        run(() =>
          document.activeElement.value.slice(
            document.activeElement.selectionStart,
            document.activeElement.selectionEnd,
          ),
        );
      await mouse.click(210, 40);
      await drag([44, 40], [103, 40]);
      assert.equal(await selection(), '12 4');
      await keyboard.down('Shift');
      await mouse.click(210, 40);
      await keyboard.up('Shift');
      assert.equal(await selection(), '12 456 89');
      await mouse.dblclick(105, 40);
      assert.equal(await selection(), '456');
    },
  ));

test('the caret and the selection are drawn, and long text stays inside its rectangle', () =>
  withChat(
    chat({
      text: '00',
      customCaretColor: true,
      caretColor: '#f00',
      caretWidth: 2,
      selectionColor: '#0f0',
    }),
    { autoStart: false },
    async ({ run }) => {
      const spans = await run(() => {
        const spanOf = (test) => {
          ui.frame(0);
          const pixels = kit.readPixels(canvas);
          const columns = [...Array(245).keys()].filter((x) =>
            [250, 255, 260, 265].some((y) => test(...pixels.at(x, y))),
          );
          return [columns[0], columns.at(-1)];
        };
        const [red, green, ink] = [
          (r, g) => r > 200 && g < 50,
          (r, g) => g > 200 && r < 50,
          (r, g, _, a) => a && r + g < 200,
        ];
        const it = chat.inputField;
        ui.select(chat);
        const found = { selection: spanOf(green), onTop: spanOf(ink) };
        it.caretPosition = 1;
        found.caret = spanOf(red);
        it.text = 'H'.repeat(80);
        it.caretPosition = 80;
        return { ...found, end: spanOf(red), long: spanOf(ink) };
      });
      assert.deepEqual(
        [spans.selection, spans.caret, spans.end],
        [
          [30, 51],
          [41, 42],
          [208, 209],
        ],
      );
      assert.ok(spans.onTop[0] >= 30 && spans.onTop[1] > 45, `${spans.onTop}`);
      assert.ok(spans.long[0] >= 27 && spans.long[0] < 42 && spans.long[1] < 208, `${spans.long}`);
    },
  ));

test('in many lines the arrows follow the drawn lines, and Shift+Enter does not submit', () =>
  withChat(
    chat({ lineType: 'multiLineSubmit' }, { height: 60 }),
    {},
    async ({ mouse, keyboard, value, takeLog }) => {
      await mouse.click(100, 40);
      await keyboard.type('0000000000 1111111111');
      await keyboard.press('Shift+Enter');
      await keyboard.type('22');
      for (const key of ['ArrowUp', 'Shift+ArrowUp', 'x']) await keyboard.press(key);
      assert.equal(await value(), '00x11111111\n22');
      await keyboard.press('Enter');
      assert.equal((await takeLog())[0], 'submit 00x11111111\n22');
    },
  ));

test('F27: pinyin is composed in place, by the caret, and its result goes in once', () =>
  withChat(
    chat({ text: '0123', characterLimit: 6 }),
    {},
    async ({ run, mouse, compose, commit, value, shown }) => {
      await mouse.click(52, 40);
      await run(() => chat.on('valueChanged', ({ value }) => stage.log.push(value.length)));
      for (const letters of ['n', 'ni', 'nihao']) await compose(letters);
      assert.equal(await shown(), '01nihao23');
      const [x, y] = await run(() => {
        const { paddingLeft, paddingTop, font, lineHeight } = getComputedStyle(
          document.activeElement,
        );
        const { left, top } = document.activeElement.getBoundingClientRect();
        const context = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
        return [
          left + Number.parseFloat(paddingLeft) + context.measureText('01').width,
          top + Number.parseFloat(paddingTop) + Number.parseFloat(lineHeight),
        ];
      });
      assert.ok(
        Math.abs(x - 52) < 4 && Math.abs(y - 48) < 2,
        `the editor's caret is at ${x}, ${y}`,
      );
      await commit('你好吗');
      assert.deepEqual([await value(), await shown()], ['01你好23', '01你好23']);
      assert.deepEqual(
        await run(() => [
          document.activeElement.value,
          document.activeElement.selectionEnd,
          Math.max(...stage.log),
        ]),
        ['01你好23', 4, 6],
      );
    },
  ));

test('F28: the Enter that ends a composition sends nothing', () =>
  withChat(chat(), {}, async ({ session, mouse, keyboard, compose, commit, takeLog }) => {
    const enter = () =>
      session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 'Enter',
        windowsVirtualKeyCode: 229,
      });
    await mouse.click(100, 40);
    await compose('ni');
    await enter();
    await commit('你');
    await enter();
    assert.deepEqual(await takeLog(), []);
    await keyboard.press('Enter');
    assert.deepEqual(await takeLog(), ['submit 你', 'endEdit 你']);
  }));

test('F29: a word that is shortened with no key events loses one character at a time', () =>
  withChat(chat({ text: 'a ' }), {}, async ({ tap, compose, shown, value }) => {
    await tap(200, 40);
    for (const word of ['hey', 'he', 'h', '']) {
      await compose(word);
      assert.deepEqual([await shown(), await value()], [`a ${word}`, `a ${word}`]);
    }
  }));

test('F30: one tap focuses the input inside its own event, with no frame', () =>
  withChat(
    chat({ text: '0123' }),
    { autoStart: false },
    async ({ run, tap, takeLog, keyboard, value }) => {
      await run(() =>
        addEventListener('focusin', ({ target }) =>
          stage.log.push(`${target.localName} in ${window.handling?.eventPhase && handling.type}`),
        ),
      );
      await run(() =>
        addEventListener('pointerup', (event) => Object.assign(window, { handling: event }), true),
      );
      await tap(52, 40);
      await keyboard.type('x');
      assert.deepEqual([await takeLog(), await value()], [['input in pointerup'], '01x23']);
      await tap(200, 40);
      await keyboard.type('y');
      assert.equal(await value(), '01x23y');
    },
  ));

test('F31: the caret stays above a keyboard, and the canvas goes back afterwards', () =>
  withChat(
    field('Chat', 20, 555),
    { html: '<canvas id="ui" style="display: block; width: 400px; height: 600px"></canvas>' },
    async ({ page, run, until, tap, keyboard }) => {
      const isLifted = () => canvas.getBoundingClientRect().top + 595 === 300;
      const isBack = () => canvas.getBoundingClientRect().top === 0;
      await tap(100, 575);
      await page.setViewportSize({ width: 800, height: 300 });
      await until(isLifted);
      assert.equal(
        await run(() => Math.round(document.activeElement.getBoundingClientRect().bottom)),
        300,
      );
      await page.setViewportSize({ width: 800, height: 600 });
      await until(isBack);
      // Most phones shrink the visual viewport alone, which Chromium cannot be made to do.
      await run(() =>
        Object.defineProperty(visualViewport, 'height', { value: 300 }).dispatchEvent(
          new Event('resize'),
        ),
      );
      await until(isLifted);
      await keyboard.press('Enter');
      await until(isBack);
    },
  ));

test('F32: a long press on a focused field is left to the system, and what its menu does arrives', () =>
  withChat(chat({ text: '012 456' }), {}, async ({ run, until, session, tap, value, takeLog }) => {
    await tap(200, 40);
    await run(() =>
      addEventListener(
        'contextmenu',
        (event) =>
          setTimeout(() => stage.log.push(`${event.target.localName} ${event.defaultPrevented}`)),
        true,
      ),
    );
    // Only this emulation has a long press, and it never answers the event.
    await session.send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
    session
      .send('Input.dispatchMouseEvent', {
        type: 'mousePressed',
        x: 85,
        y: 40,
        button: 'left',
        clickCount: 1,
      })
      .catch(() => {});
    await until(() => stage.log.length && chat.inputField.selectionAnchorPosition === 4);
    assert.deepEqual(await takeLog(), ['input false']);
    await run(() => document.execCommand('cut'));
    assert.equal(await value(), '012 ');
  }));

test('F33: a game that cancels keys page-wide neither hears typing nor breaks it', () =>
  withChat(chat(), {}, async ({ run, mouse, keyboard, value, takeLog, selected }) => {
    await run(() => {
      const game = (event) => {
        stage.log.push(`${event.type} ${event.key}`);
        event.preventDefault();
      };
      for (const type of ['keydown', 'keypress', 'keyup'])
        document.addEventListener(type, game, true);
    });
    await keyboard.down('w');
    await mouse.click(100, 40);
    await keyboard.up('w');
    await keyboard.type('Hey');
    for (const key of ['Backspace', 'Tab']) await keyboard.press(key);
    assert.deepEqual([await value(), await selected()], ['He', 'Send']);
    assert.deepEqual(await takeLog(), ['keydown w', 'keyup w', 'endEdit He']);
  }));

test('editing ends when the page takes the focus, and when the field or the UI is destroyed', () =>
  withChat(
    chat(),
    { html: '<canvas id="ui" style="width: 400px; height: 300px"></canvas><input id="after">' },
    async ({ page, run, mouse, keyboard, takeLog }) => {
      await mouse.click(100, 40);
      await page.click('#after');
      assert.deepEqual(
        [await takeLog(), await run(() => document.activeElement.id)],
        [['endEdit '], 'after'],
      );
      await mouse.click(100, 40);
      await run(() => chat.on('valueChanged', () => chat.destroy()));
      await keyboard.type('ab');
      assert.equal(await run(() => document.activeElement.id), 'ui');
      await run((description) => {
        root.add(description).on('submit', () => ui.destroy());
        ui.select(root.find('Chat'));
      }, chat());
      await keyboard.press('Enter');
      assert.equal(await run(() => document.body.children.length), 2);
    },
  ));

test('a field works on a click-through canvas in a turned parent', () =>
  withChat(
    chat({ text: '0123' }),
    {
      html: '<div style="rotate: 180deg; width: 400px"><canvas id="ui" style="display: block; width: 400px; height: 300px; pointer-events: none"></canvas></div>',
    },
    async ({ mouse, keyboard, tap, value }) => {
      await mouse.click(400 - 200, 300 - 40);
      await keyboard.type('4');
      await mouse.click(400 - 41, 300 - 40);
      await keyboard.type('5');
      await mouse.click(10, 10);
      await tap(400 - 200, 300 - 40);
      await keyboard.type('6');
      assert.equal(await value(), '0512346');
    },
  ));

test('a fullscreen canvas can still be typed in and clicked', () =>
  withChat(
    chat(),
    { isIsolated: true },
    async ({ session, run, until, mouse, keyboard, value, takeLog }) => {
      await run(() =>
        root
          .find('Send')
          .on('click', () =>
            document.fullscreenElement ? stage.log.push('click') : canvas.requestFullscreen(),
          ),
      );
      await mouse.click(280, 40);
      await until(() => document.fullscreenElement && canvas.querySelector('[role=button]'));
      // Only Chromium shows its accessibility tree.
      if (isChromium) assert.ok((await readTree(session)).includes('button Send'));
      await mouse.click(100, 40);
      await keyboard.type('hi');
      await mouse.click(280, 40);
      assert.deepEqual([await value(), await takeLog()], ['hi', ['endEdit hi', 'click']]);
    },
  ));

test('a field on a world-space canvas is typed in, and its element follows the camera', () =>
  withHost(async (page) => {
    await page.evaluate(
      async (description) => {
        window.host = await kit.threeStage();
        const root = await host.load({
          canvas: { renderMode: 'worldSpace' },
          sizeDelta: [200, 40],
          localScale: [0.05, 0.05],
          children: [description],
        });
        window.chat = root.find('Chat');
        host.draw();
      },
      field('Chat', 0, 0),
    );
    await page.mouse.click(100, 100);
    await page.keyboard.type('hi');
    const before = await page.evaluate(() => document.activeElement.getBoundingClientRect().x);
    await page.evaluate(() => {
      host.camera.position.x += 2;
      host.draw();
    });
    await page.waitForFunction((x) => {
      const { left } = document.activeElement.getBoundingClientRect();
      return left < x - 5 && Math.abs(left - chat.screenRect.x) < 1;
    }, before);
    assert.equal(await page.evaluate(() => chat.inputField.text), 'hi');
  }));

test('a field asks a phone for the keyboard and the corrections that suit it', () =>
  withChat(chat(), {}, async ({ run }) => {
    const asked = await run(() =>
      [
        { contentType: 'autocorrected' },
        { contentType: 'emailAddress' },
        { contentType: 'pin' },
        { contentType: 'standard', keyboardType: 'phonePad' },
      ].map((inputField) => {
        chat.inputField.deactivateInputField();
        chat.set({ inputField }).inputField.activateInputField();
        const { type, inputMode, spellcheck } = document.activeElement;
        return [type, inputMode, spellcheck];
      }),
    );
    assert.deepEqual(asked, [
      ['text', 'text', true],
      ['text', 'email', false],
      ['password', 'numeric', false],
      ['text', 'tel', false],
    ]);
  }));
