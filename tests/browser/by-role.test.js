// Real pointers on the elements of the screen readers' mirror.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { field } from '../support/fields.js';
import { button, list, panel, slider, withStage } from '../support/real-input.js';

const byRole = (page, role, name) => page.getByRole(role, { name, exact: true });
const canvasOf = (style = '') =>
  `<canvas id="ui" style="display: block; width: 400px; height: 300px; ${style}"></canvas>`;
const score = panel('Score', 0, 200, 150, 30, {
  image: null,
  text: { text: 'Score', raycastTarget: false },
});

for (const [place, html] of Object.entries({
  'on a canvas': canvasOf(),
  'on a click-through canvas': canvasOf('position: fixed; pointer-events: none'),
  'below the fold': `<div style="height: 2000px"></div>${canvasOf()}`,
})) {
  test(`${place}, a click or a tap by role is one press, and the page hears none of it`, () =>
    withStage([button('Play', 20, 20), button('Quit', 120, 20)], { html }, async (it) => {
      await it.run(() => {
        for (const name of ['Play', 'Quit']) stage.watch(name, 'pointerDown', 'pointerClick');
        for (const type of ['pointerdown', 'mousedown', 'click', 'touchstart', 'touchend'])
          document.addEventListener(type, () => stage.log.push(type));
      });
      for (const [name, action] of [
        ['Play', 'click'],
        ['Play', 'click'],
        ['Quit', 'tap'],
        ['Quit', 'click'],
      ]) {
        await byRole(it.page, 'button', name)[action]();
        await it.run(() => stage.frames(2));
        assert.deepEqual(await it.takeLog(), [`${name} pointerDown`, `${name} pointerClick`]);
      }
      assert.equal(await it.run(() => document.activeElement === canvas), true);
      await byRole(it.page, 'button', 'Quit').evaluate((element) => element.click());
      assert.deepEqual(await it.takeLog(), ['Quit pointerClick']);
    }));
}

test('a button that keeps moving is clicked by role, and never what it has uncovered', () =>
  withStage([panel('Floor', 0, 0, 400, 300), button('Run', 0, 20)], {}, async (it) => {
    await it.run(() => {
      for (const name of ['Floor', 'Run']) stage.watch(name, 'pointerDown');
      let time = 0;
      ui.on('willRender', () => {
        stage.find('Run').anchoredPosition = [Math.abs(((++time * 4) % 600) - 300), -20];
      });
    });
    for (let count = 0; count < 4; count++) await byRole(it.page, 'button', 'Run').click();
    assert.deepEqual(await it.takeLog(), Array(4).fill('Run pointerDown'));
  }));

test('a press on an element that is out of date goes to what is drawn there', () =>
  withStage([panel('Floor', 0, 0, 400, 300), button('Run', 0, 0)], {}, async (it) => {
    await byRole(it.page, 'button', 'Run').waitFor();
    await it.run(() => {
      for (const name of ['Floor', 'Run']) stage.watch(name, 'pointerClick');
      ui.paused = true;
      stage.find('Run').anchoredPosition = [200, -200];
    });
    await it.tap(40, 20);
    await it.mouse.click(40, 20);
    assert.deepEqual(await it.takeLog(), ['Floor pointerClick', 'Floor pointerClick']);
  }));

for (const style of ['', 'position: fixed; pointer-events: none']) {
  test(`a tap is one click though the mirror catches up under the finger, with '${style}'`, () =>
    withStage([button('Buy', 200, 200)], { html: canvasOf(style) }, async (it) => {
      await byRole(it.page, 'button', 'Buy').waitFor();
      await it.run(() => {
        stage.watch('Buy', 'click');
        const element = document.elementFromPoint(240, 220);
        element.hidden = true;
        window.addEventListener('pointerup', () => element.removeAttribute('hidden'), true);
      });
      await it.tap(240, 220);
      await it.run(() => stage.frames(5));
      assert.deepEqual(await it.takeLog(), ['Buy click']);
    }));
}

for (const home of ['the page', 'a shadow root']) {
  test(`a slider can be dragged on a canvas that is put in ${home} after createUI`, () =>
    withStage([], {}, async (it) => {
      const children = [slider('Volume', 100, 100)];
      await it.run(
        async ([home, children]) => {
          ui.destroy();
          const box = document.createElement('div');
          document.body.replaceChildren(box);
          window.ui = await kit.createUI({ canvas });
          window.root = await ui.load({ version: 1, root: { children } });
          (home === 'the page' ? box : box.attachShadow({ mode: 'open' })).append(canvas);
        },
        [home, children],
      );
      await it.page.getByRole('slider').waitFor();
      await it.drag([110, 115], [250, 115]);
      assert.equal(Math.round(await it.run(() => stage.find('Volume').slider.value)), 150);
    }));
}

test('widgets, a field and a row that is mostly scrolled away are worked by role', () =>
  withStage(
    [list(0, 0, 100, 110), field('Name', 0, 120)],
    { html: canvasOf('width: 800px; height: 500px') },
    async ({ page, run, takeLog, keyboard }) => {
      await run(async () => {
        const w = await import('/dist/widgets.js');
        const onChange = (value) => stage.log.push(value);
        stage.watch('Row2', 'pointerClick');
        const children = [
          w.dropdown({ text: 'Quality', options: ['Low', 'High'], value: 1, onChange }),
          w.toggle({ text: 'Music', onChange }),
          w.slider({ text: 'Volume', max: 2, wholeNumbers: true, onChange }),
        ];
        root.add(w.panel({ width: 300, children }));
      });
      await byRole(page, 'button', 'Row2').click();
      await byRole(page, 'combobox', 'Quality').click();
      await byRole(page, 'option', 'Low').click();
      await byRole(page, 'switch', 'Music').check();
      await byRole(page, 'switch', 'Music').uncheck();
      await byRole(page, 'slider', 'Volume').click();
      assert.deepEqual(await takeLog(), ['Row2 pointerClick', 0, true, false, 1]);
      await page.getByRole('textbox').click();
      await keyboard.type('Ada');
      assert.equal(await run(() => stage.find('Name').inputField.text), 'Ada');
    },
  ));

test('each link in a text is clicked by role', () => {
  const text = 'See <link=a>terms</link> and the <link=b>privacy policy</link> before you play';
  const note = panel('Note', 0, 0, 200, 200, {
    image: null,
    text: { text, supportRichText: true },
  });
  return withStage([note], {}, async ({ page, run, takeLog }) => {
    await run(() => void stage.find('Note').on('linkClick', ({ link }) => stage.log.push(link)));
    for (const name of ['terms', 'privacy policy']) await byRole(page, 'link', name).click();
    assert.deepEqual(await takeLog(), ['a', 'b']);
  });
});

test('text is found by touch, and a game under it keeps its events and its cursor', () =>
  withStage([score, button('Play', 20, 20, { cursor: { style: 'grab' } })], {}, async (it) => {
    await it.until(() => document.elementFromPoint(50, 215).textContent === 'Score');
    await it.mouse.move(300, 100);
    await it.run(() => {
      canvas.style.cursor = 'crosshair';
      for (const type of ['pointerdown', 'pointerup', 'click', 'pointerleave', 'touchstart'])
        canvas.addEventListener(type, ({ target }) =>
          stage.log.push(`${target.localName} ${type}`),
        );
    });
    const cursorAt = async (...point) => {
      await it.mouse.move(...point);
      return it.run((point) => getComputedStyle(document.elementFromPoint(...point)).cursor, point);
    };
    assert.deepEqual([await cursorAt(50, 40), await cursorAt(50, 215)], ['grab', 'crosshair']);
    await it.mouse.click(50, 215);
    await it.mouse.move(600, 215);
    const heard = ['pointerdown', 'pointerup', 'click', 'pointerleave'];
    assert.deepEqual(
      await it.takeLog(),
      heard.map((type) => `canvas ${type}`),
    );
    await it.tap(50, 215);
    await it.until(() => stage.log.includes('canvas click'));
    assert.deepEqual(
      (await it.takeLog()).sort(),
      [...heard, 'touchstart'].map((type) => `canvas ${type}`).sort(),
    );
  }));

test('the wheel and a finger on a button scroll the box that the canvas is in', () =>
  withStage(
    [button('Play', 20, 120)],
    { html: `<div id="box" style="overflow: auto; height: 200px">${canvasOf()}</div>` },
    async ({ run, until, mouse, swipe }) => {
      const isReady = () => document.elementFromPoint(50, 140).role === 'button';
      await until(isReady);
      await mouse.move(50, 140);
      await mouse.wheel(0, 30);
      await until(() => box.scrollTop === 30);
      await run(() => box.scrollTo(0, 0));
      await until(isReady);
      await swipe([50, 140], [50, 60]);
      await until(() => box.scrollTop > 30);
    },
  ));

test('a button that plays its exit cannot be used through the mirror, and leaves it', () =>
  withStage([button('Claim', 20, 20)], {}, async (it) => {
    const claim = byRole(it.page, 'button', 'Claim');
    await claim.evaluate((element) => {
      stage.watch('Claim', 'click', 'select');
      stage.find('Claim').exit({ rotation: 9 }, { duration: 1000 });
      element.focus();
      element.click();
    });
    await claim.waitFor({ state: 'detached' });
    assert.deepEqual(await it.takeLog(), []);
  }));
