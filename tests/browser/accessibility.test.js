import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { readTree } from '../support/accessibility-tree.js';
import { withKit } from '../support/browser.js';
import { field } from '../support/fields.js';
import { button, list, panel, slider, withStage } from '../support/real-input.js';

const label = (name, x, y, text, more) =>
  panel(name, x, y, 150, 20, { image: null, text: { text, ...more } });

const canvasOf = (style = '') =>
  `<canvas id="ui" style="display: block; width: 400px; height: 300px; ${style}"></canvas>`;

/** The mirror follows a change lazily. */
async function expectTree(session, expected) {
  let tree;
  for (let tries = 0; tries < 100 && tree?.join() !== expected.join(); tries++) {
    await new Promise((resolve) => setTimeout(resolve, tries && 50));
    tree = await readTree(session);
  }
  assert.deepEqual(tree, expected);
}

const withSettings = (use) =>
  withStage(
    [],
    {
      html: '<main><h1>Game</h1><canvas id="ui" style="width: 600px; height: 520px"></canvas></main>',
    },
    async (stage) => {
      await stage.run(async () => {
        const w = await import('/dist/widgets.js');
        const note = (value) => window.stage.log.push(value);
        const confirm = () =>
          root.add(
            w.dialog({
              title: 'Sure?',
              text: 'It cannot be undone.',
              actions: [w.button({ text: 'Yes' })],
            }),
          );
        root.add(
          w.panel({
            width: 400,
            gap: 6,
            accessibility: { label: 'Options' },
            children: [
              w.label({ text: 'Settings', variant: 'title' }),
              w.toggle({ text: 'Music', value: true, onChange: note }),
              w.slider({ text: 'Volume', max: 10, value: 4, wholeNumbers: true, onChange: note }),
              w.dropdown({ text: 'Quality', options: ['Low', 'High'], value: 1, onChange: note }),
              w.inputField({ text: 'Name', value: 'Ada', onChange: note }),
              w.inputField({
                name: 'Secret',
                placeholder: 'Password',
                contentType: 'password',
                value: 'hunter2',
              }),
              w.progressBar({ text: 'Saved', value: 0.5 }),
              w.button({
                text: 'Reset',
                onClick: confirm,
                accessibility: { description: 'Asks first' },
              }),
              w.button({ text: 'Apply', disabled: true, onClick: () => note('applied') }),
            ],
          }),
        );
      });
      await stage.until(() => document.querySelector('[role=switch]'));
      return use(stage);
    },
  );

test('F34: a settings screen has roles, names, values and states before any key is pressed', () =>
  withSettings(({ session }) =>
    expectTree(session, [
      'main',
      '  heading Game',
      '  group Options',
      '    heading Settings',
      '    switch Music [checked]',
      '    slider Volume = 4',
      '    combobox Quality = High',
      '    textbox Name = Ada',
      '    textbox Password = •••••••',
      '    progressbar Saved = 0.5',
      '    button Reset (Asks first)',
      '    button Apply [disabled]',
    ]),
  ));

test('F34: every control can be operated from the mirror, and axe finds nothing on the way', () =>
  withSettings(async ({ page, session, run, until, keyboard, takeLog }) => {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const check = async () =>
      assert.deepEqual(
        await run(async () =>
          (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ),
        [],
      );
    const press = (role, name) => page.getByRole(role, { name }).dispatchEvent('click');
    await check();
    await press('switch', 'Music');
    await press('button', 'Apply');
    await page.getByRole('slider').dispatchEvent('keydown', { key: 'ArrowRight' });
    await page.getByRole('slider').focus();
    await keyboard.press('ArrowRight');
    await page.getByRole('textbox', { name: 'Name' }).fill('Grace');
    await press('combobox', 'Quality');
    await until(() => document.activeElement.previousSibling?.role === 'option');
    assert.deepEqual((await readTree(session)).slice(6, 10), [
      '    combobox Quality = High [expanded]',
      '    listbox Quality',
      '      option Low',
      '      option High [focused] [selected]',
    ]);
    await check();
    await press('option', 'Low');
    assert.deepEqual(await takeLog(), [false, 5, 6, 'Grace', 0]);
    await press('button', 'Reset');
    await expectTree(session, [
      'main',
      '  heading Game',
      '  dialog Sure? [modal]',
      '    heading Sure?',
      '    StaticText It cannot be undone.',
      '    button Yes [focused]',
      '    button Close',
    ]);
    await check();
    await keyboard.press('Enter');
    await until(() => document.activeElement.textContent === 'Reset');
  }));

test('a password is in the page only while it is edited, and never in the tree', () =>
  withSettings(async ({ page, session, run, keyboard }) => {
    const values = () =>
      run(() => [...document.querySelectorAll('input')].map(({ value }) => value).join());
    assert.doesNotMatch(await values(), /hunter/);
    await page.getByLabel('Password').focus();
    await keyboard.press('End');
    await keyboard.type('3');
    assert.equal(await run(() => stage.find('Secret').inputField.text), 'hunter23');
    assert.doesNotMatch(
      JSON.stringify([await session.send('Accessibility.getFullAXTree'), await page.content()]),
      /hunter/,
    );
    await keyboard.press('Enter');
    assert.doesNotMatch(await values(), /hunter/);
  }));

test('it holds what can be seen, as text, with names from the labels beside controls', () =>
  withStage(
    [
      label('Chat', 0, 0, '<img src=x onerror=alert(1)>'),
      label('Label', 0, 30, 'Speed'),
      slider('Slider', 150, 30),
      button('Icon', 0, 60, { accessibility: { label: 'Map' } }),
      panel('Logo', 100, 60, 20, 20, { accessibility: { label: 'A dragon' } }),
      label('Rich', 0, 110, '<b>See</b> <link=shop>the shop</link>', { supportRichText: true }),
      { ...label('Off', 0, 0, 'inactive'), active: false },
      { ...label('Faded', 0, 0, 'faded'), canvasGroup: { alpha: 0 } },
      { ...label('Hidden', 0, 0, 'hidden'), accessibility: { hidden: true } },
      label('Far', 900, 0, 'outside'),
      list(200, 200, 100, 90),
    ],
    {},
    async ({ page, session, run, until, mouse, keyboard, takeLog }) => {
      const tree = [
        'StaticText <img src=x onerror=alert(1)>',
        'StaticText Speed',
        'slider Speed = 0',
        'button Map',
        'image A dragon',
        'StaticText See the shop',
        'link the shop',
      ];
      await expectTree(session, [...tree, 'button Row0', 'button Row1']);
      await run(() => {
        root.on('linkClick', ({ link }) => stage.log.push(link));
        root.find('List').scrollRect.scrollTo([0, 205]);
        root.find('Icon').accessibility.label = 'Chart';
      });
      await expectTree(session, [...tree.with(3, 'button Chart'), 'button Row4', 'button Row5']);
      await page.getByRole('link').dispatchEvent('click');
      await page.getByRole('link').focus();
      await keyboard.press('Enter');
      assert.deepEqual(await takeLog(), ['shop', 'shop']);
      await mouse.move(50, 118);
      await until(() => canvas.style.cursor === 'pointer');
    },
  ));

test('the focus is shared both ways, and the canvas still hears the keys that the UI leaves', () =>
  withStage(
    [button('A', 20, 20), button('B', 120, 20), field('Field', 20, 100)],
    {},
    async ({ page, run, until, keyboard, selected, takeLog }) => {
      await run(() => {
        stage.watch('A', 'click');
        for (const target of [canvas, document])
          target.addEventListener(
            'keydown',
            ({ code, keyCode }) => stage.log.push(`${code} ${keyCode}`),
            true,
          );
      });
      await page.getByRole('button', { name: 'B' }).focus();
      assert.equal(await selected(), 'B');
      await keyboard.press('ArrowLeft');
      assert.equal(await run(() => document.activeElement.textContent), 'A');
      await takeLog();
      await keyboard.press('w');
      assert.deepEqual(await takeLog(), ['KeyW 87', 'KeyW 87']);
      await run(() => {
        root.find('A').siblingIndex = 2;
      });
      await until(
        () => document.activeElement.textContent === 'A' && !document.activeElement.nextSibling,
      );
      await run(() => ui.select(root.find('B')));
      await until(() => document.activeElement.textContent === 'B');
      await run(() => root.find('B').destroy());
      await until(() => document.activeElement.textContent === 'A');
      await run(() => {
        for (const name of ['Field', 'A']) root.find(name).destroy();
      });
      await until(() => document.activeElement === canvas);
    },
  ));

test('it lies over the canvas wherever that is, and takes no room', () =>
  withKit(
    async (page) => {
      const places = [
        ['margin: 30px', 'border: 5px solid; padding: 7px 11px'],
        ['transform: rotate(90deg) scale(0.8); width: 300px', ''],
        ['display: flex; gap: 20px; justify-content: center', 'scale: 0.5; zoom: 1.5'],
        ['overflow: auto; height: 100px', 'margin-top: 2000px'],
      ];
      const results = await page.evaluate(async (places) => {
        const results = [];
        for (const [outer, own] of places) {
          const shadow = document.body
            .appendChild(document.createElement('div'))
            .attachShadow({ mode: 'open' });
          const parent = shadow.appendChild(
            Object.assign(document.createElement('div'), { style: outer }),
          );
          const canvas = kit.addCanvas(200, 100, parent);
          canvas.style.cssText += own;
          const ui = await kit.createUI({ canvas });
          const measure = () =>
            JSON.stringify([
              canvas.getBoundingClientRect(),
              document.documentElement.scrollHeight,
              parent.scrollWidth,
            ]);
          const before = measure();
          const root = await ui.load({
            version: 1,
            root: { children: [kit.box(130, 10, 40, 20, { image: {}, button: {} })] },
          });
          while (!shadow.querySelector('[role=button]')) await kit.animationFrames(1);
          const isSame = measure() === before;
          parent.scrollTop = 2000;
          const isOver = ([x, y]) => {
            const { left, top, width, height } = shadow
              .querySelector('[role=button]')
              .getBoundingClientRect();
            const [clientX, clientY] = [left + width * x, top + height * y];
            canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
            return (
              shadow.elementsFromPoint(clientX, clientY).includes(canvas) &&
              root.children[0].button.state === 'highlighted'
            );
          };
          for (let frame = 0; frame < 200 && !isOver([0.5, 0.5]); frame++)
            await kit.animationFrames(1);
          results.push([
            isSame,
            ...[
              [0.1, 0.1],
              [0.9, 0.9],
              [-0.1, 0.5],
              [0.5, 1.1],
            ].map(isOver),
          ]);
          ui.destroy();
          results.at(-1).push(parent.children.length);
          shadow.host.remove();
        }
        return results;
      }, places);
      assert.deepEqual(
        results,
        places.map(() => [true, true, true, false, false, 1]),
      );
    },
    { deviceScaleFactor: 2 },
  ));

test('a finger and the wheel scroll a list through every kind of element', () => {
  const long = 'many words '.repeat(30);
  const view = list(0, 0, 200, 200);
  view.children[0].children = [
    field('Line', 0, 0, { text: long }),
    field('Lines', 0, 50, { text: long, lineType: 'multiLineNewline' }),
    slider('Slider', 0, 100),
  ];
  return withStage([view], {}, async ({ run, until, mouse, swipe, scrolled }) => {
    const reset = async () => {
      await run(() => root.find('List').scrollRect.scrollTo([0, 0]));
      await until(
        () => document.querySelector('[role=slider]')?.getBoundingClientRect().top === 100,
      );
    };
    for (const y of [35, 70, 115]) {
      await reset();
      await swipe([100, y], [100, y - 34]);
      assert.ok((await scrolled()) > 5, `a swipe from ${y}`);
      await reset();
      await mouse.move(100, y);
      await mouse.wheel(0, 20);
      await until(() => stage.find('Content').anchoredPosition[1] > 5);
    }
  });
});

test('frames leave the DOM alone, an update touches what changed, and a UI at rest has no timer', () =>
  withStage(
    [0, 1, 2].map((row) => label(`L${row}`, 0, row * 30, `${row}`)),
    { autoStart: false },
    async ({ run, until }) => {
      await until(() => document.querySelector('tenter-overlay'));
      const counts = await run(async () => {
        const touched = [];
        const observer = new MutationObserver((records) => touched.push(...records));
        observer.observe(document.querySelector('tenter-overlay'), {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
        const { setTimeout: set } = window;
        await new Promise((resolve) => set(resolve, 300));
        let timers = 0;
        window.setTimeout = (...args) => ++timers && set(...args);
        for (let frame = 0; frame < 10; frame++) ui.frame(1 / 60);
        const atRest = timers;
        for (let frame = 0; frame < 100; frame++) {
          root.find('L1').text.text = `frame ${frame}`;
          ui.frame(1 / 60);
        }
        const busy = [timers, observer.takeRecords().length];
        await stage.until(() => touched.length);
        return { atRest, busy, touched: touched.map(({ target }) => target.textContent) };
      });
      assert.deepEqual(counts, { atRest: 0, busy: [1, 0], touched: ['frame 99'] });
    },
  ));

test('a thousand labels that keep changing are refreshed in turns, and are all right at rest', () =>
  withStage(
    [...Array(1000).keys()].map((index) => label('Label', index % 200, index / 5, 'old')),
    { autoStart: false },
    async ({ run, until }) => {
      await until(() => document.querySelector('tenter-overlay'));
      const touched = await run(async () => {
        let touched = 0;
        new MutationObserver(({ length }) => {
          touched ||= length;
        }).observe(document.body, { subtree: true, characterData: true });
        const setAll = (text) => {
          for (const node of root.children) node.text.text = text;
          ui.frame(0);
        };
        const { setTimeout: set } = window;
        // A frame just before each timer, however slow the machine is.
        window.setTimeout = (callback, delay) =>
          set(() => {
            if (!touched) setAll(`${performance.now()}`);
            callback();
          }, delay);
        setAll('first');
        await stage.until(() => touched);
        setAll('last');
        return touched;
      });
      assert.equal(touched, 100);
      await until(
        () => document.querySelector('tenter-overlay').textContent === 'last'.repeat(1000),
      );
    },
  ));

test('a live region is there before its words, and the mirror goes with its canvas', () =>
  withStage(
    [{ ...label('Status', 0, 0, ''), accessibility: { live: 'polite' } }],
    { html: canvasOf() },
    async ({ run, until }) => {
      await until(() => document.querySelector('[aria-live=polite]'));
      await run(() => {
        window.region = document.querySelector('[aria-live]');
        root.find('Status').text.text = 'Saved';
      });
      await until(() => region.isConnected && region.textContent === 'Saved');
      await run(() => canvas.remove());
      await until(() => !document.body.children.length);
    },
  ));

test('F40: the mirror and the editor work under a policy that forbids inline styles', () =>
  withKit(async (page) => {
    await page.evaluate(
      async (description) => {
        const content =
          "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:; require-trusted-types-for 'script'";
        document.head.append(
          Object.assign(document.createElement('meta'), {
            httpEquiv: 'Content-Security-Policy',
            content,
          }),
        );
        window.shown = await kit.show([description], { width: 300 });
      },
      field('Field', 20, 20),
    );
    await page.getByRole('textbox', { name: 'Say something' }).fill('hi');
    assert.equal(await page.evaluate(() => shown.root.find('Field').inputField.text), 'hi');
    assert.deepEqual(await page.getByRole('textbox').boundingBox(), {
      x: 20,
      y: 20,
      width: 200,
      height: 40,
    });
  }));
