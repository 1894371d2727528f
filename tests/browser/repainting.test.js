// What a change costs on the GPU: groups, damage, layers, programs and the atlas.
import assert from 'node:assert/strict';
import { inPage } from '../support/browser.js';
import { test } from '../support/either-browser.js';

test('nested panels with clips and masks scale, turn and fade by one row each', async () => {
  const { uploads, wrong } = await inPage(async (kit) => {
    const cell = (at) =>
      kit.box((at % 5) * 14, Math.floor(at / 5) * 14, 12, 12, {
        image: { color: 'teal' },
        ...(at % 2 ? { rectMask2D: {} } : { mask: {} }),
        children: [
          { sizeDelta: [20, 6], image: { color: 'gold' } },
          { sizeDelta: [20, 20], text: { text: `${at}`, fontSize: 9 } },
        ],
      });
    const panel = (x, more = []) => ({
      anchoredPosition: [x, 0],
      sizeDelta: [70, 70],
      canvasGroup: {},
      children: [...Array.from({ length: 25 }, (_, at) => cell(at)), ...more],
    });
    const scene = [panel(-60), panel(30, [{ ...panel(40), rectMask2D: { cornerRadius: 20 } }])];
    const size = { width: 240, height: 140 };
    const both = [
      await kit.show(scene, size),
      await kit.show(scene, { ...size, options: { referenceMode: true } }),
    ];
    const result = { uploads: [], wrong: 0 };
    for (let frame = 1; frame < 8; frame++) {
      for (const { root } of both) {
        const [left, right] = root.children;
        left.set({
          localScale: [1 - frame / 23, 1 - frame / 23],
          canvasGroup: { alpha: 1 - frame / 16 },
        });
        right.rotation = frame * 3;
        right.children.at(-1).setAnchoredPosition(40 - frame * 3, 0);
      }
      result.wrong += kit.countDifferences(both[0].draw(), both[1].draw(), 2);
      result.uploads.push(both[0].ui.stats.meshesBuilt);
    }
    const sent = kit.recordArguments(both[0].canvas, 'texSubImage2D');
    both[0].root.children[0].canvasGroup.alpha = 0.3;
    both[0].root.children[1].canvasGroup.alpha = 0.3;
    both[0].ui.frame();
    result.uploads.push(
      sent.length <= 2 && both[0].ui.stats.uploadBytes < 8000 ? 0 : both[0].ui.stats.uploadBytes,
    );
    return result;
  });
  assert.equal(wrong, 0);
  assert.deepEqual(uploads.slice(1), Array(7).fill(0));
});

test('a subtree that moves, scales, turns and fades uploads one row, whatever it holds', async () => {
  const uploads = await inPage(async (kit) => {
    const cells = Array.from({ length: 200 }, (_, at) =>
      kit.box((at % 20) * 5, Math.floor(at / 20) * 9, 4, 8, {
        rectMask2D: {},
        children: [{ text: { text: 'x' } }, { image: {} }],
      }),
    );
    const { ui, root } = await kit.show([
      { canvasGroup: {}, image: {}, mask: {}, children: cells },
    ]);
    return [1, 2, 3, 4, 5].map((step) => {
      const scale = 1 - step / 20;
      root.children[0].set({
        anchoredPosition: [step * 3, 0],
        localScale: [scale, scale],
        rotation: step,
        canvasGroup: { alpha: scale },
      });
      ui.frame();
      return ui.stats.uploadBytes;
    });
  });
  assert.deepEqual(uploads.slice(1), [64, 64, 64, 64]);
});

test('a list stays exact ten million pixels down', async () => {
  const wrong = await inPage(async (kit) => {
    const rows = (offset) =>
      Array.from({ length: 40 }, (_, at) => ({
        anchoredPosition: [0, -offset - at * 13.25],
        sizeDelta: [80, 12],
        image: { color: 'navy' },
        children: [{ sizeDelta: [80, 12], text: { text: `Row ${at}`, fontSize: 10 } }],
      }));
    const lists = [];
    for (const offset of [0, 1e7]) {
      lists.push({
        offset,
        ...(await kit.show([{ rectMask2D: {}, children: [{ children: rows(offset) }] }])),
      });
    }
    let wrong = 0;
    for (let frame = 0; frame < 30; frame++) {
      const [near, far] = lists.map(({ offset, root, draw }) => {
        root.children[0].children[0].setAnchoredPosition(0, offset + frame * 9.125);
        return draw();
      });
      wrong += kit.countDifferences(near, far);
    }
    return wrong;
  });
  assert.equal(wrong, 0);
});

test('two changed labels repaint their own regions, with only what touches them', async () => {
  const { scissors, quads, wrong, whole } = await inPage(async (kit) => {
    const cells = Array.from({ length: 400 }, (_, at) =>
      kit.box((at % 20) * 20, Math.floor(at / 20) * 15, 19, 14, {
        image: { color: 'navy' },
        children: [{ sizeDelta: [19, 14], text: { text: '10', fontSize: 10 } }],
      }),
    );
    const size = { width: 400, height: 300 };
    const { ui, root, canvas, draw } = await kit.show(cells, size);
    const [scissors, draws] = ['scissor', 'drawElements'].map((name) =>
      kit.recordArguments(canvas, name),
    );
    for (const at of [22, 377]) root.children[at].children[0].text.text = '7';
    const pixels = draw();
    const quads = draws.splice(0).map(([, indices]) => indices / 6);
    const fresh = await kit.show(root.toJSON().root.children, size);
    for (const cell of root.children) cell.image.color = 'teal';
    ui.frame();
    return {
      scissors,
      quads,
      wrong: kit.countDifferences(pixels, fresh.pixels),
      whole: draws.length,
    };
  });
  assert.equal(scissors.length, 2);
  for (const [, , width, height] of scissors)
    assert.ok(width <= 20 && height <= 15, `${width} by ${height}`);
  for (const count of quads) assert.ok(count <= 30, `${count} quads of 1,200`);
  assert.deepEqual([quads.length, wrong, whole], [2, 0, 1]);
});

test('changes that are scattered anew in each frame upload little, and never an index', async () => {
  const { uploads, indexUpdates } = await inPage(async (kit) => {
    const cells = Array.from({ length: 9000 }, (_, at) =>
      kit.box(at % 100, Math.floor(at / 100), 1, 1, { image: {} }),
    );
    const { ui, root, canvas } = await kit.show(cells);
    const { children } = root;
    const updates = kit.recordArguments(canvas, 'bufferSubData');
    const uploads = [1, 2, 3].map((frame) => {
      for (let at = 0; at < 70; at++) children[(at * 127 + frame * 31) % 9000].image.color = 'red';
      ui.frame();
      return ui.stats.uploadBytes;
    });
    for (let frame = 0; frame < 20; frame++) {
      root.add({ text: { text: `${frame}` } }, frame * 400);
      ui.frame();
    }
    return { uploads, indexUpdates: updates.length };
  });
  assert.ok(Math.max(...uploads) < 8000, `${uploads} bytes`);
  assert.equal(indexUpdates, 0);
});

test('a layer is painted again only when its content changes, and its textures are freed', async () => {
  const { paints, textures } = await inPage(async (kit) => {
    const card = {
      sizeDelta: [300, 300],
      canvasGroup: {},
      image: {},
      children: [{ text: { text: 'a' } }],
    };
    const { ui, root, canvas } = await kit.show([card], { width: 400, height: 400 });
    const [made, deleted, switches] = ['createTexture', 'deleteTexture', 'bindFramebuffer'].map(
      (name) => kit.recordArguments(canvas, name),
    );
    const [node] = root.children;
    const live = () => made.length - deleted.filter(([texture]) => texture).length;
    const paints = [
      { layer: { shadowColor: '#000', shadowBlur: 6 } },
      { canvasGroup: { alpha: 0.5 } },
      { anchoredPosition: [7.3, 5] },
      { rotation: 10, localScale: [0.8, 0.8] },
      { image: { color: 'red' } },
    ].map((change) => {
      node.set(change);
      ui.frame();
      return switches.splice(0).length > 0;
    });
    const textures = [live() > 0];
    node.set({ layer: null });
    ui.frame();
    return { paints, textures: [...textures, live()] };
  });
  assert.deepEqual(paints, [true, false, false, false, true]);
  assert.deepEqual(textures, [true, 0]);
});

test('a row that is lifted out of a masked layer, and put back, leaves nothing behind', async () => {
  const wrong = await inPage(async (kit) => {
    const rows = [{}, { layer: {} }].map((more, at) =>
      kit.box(0, at * 20, 30, 18, { image: { color: 'red' }, ...more }),
    );
    const view = kit.box(0, 0, 30, 30, {
      rectMask2D: {},
      children: [kit.box(0, 0, 30, 60, { layer: {}, children: rows })],
    });
    const { root, draw } = await kit.show([view]);
    const wrong = [];
    for (const row of root.children[0].children[0].children) {
      for (const change of [
        { canvas: { overrideSorting: true, sortingOrder: 1 } },
        { offset: [50, -40] },
        { canvas: null },
        { offset: [5, 0] },
      ]) {
        row.set(change);
        const pixels = draw();
        const fresh = await kit.show(root.toJSON().root.children);
        wrong.push(kit.countDifferences(pixels, fresh.pixels));
        fresh.ui.destroy();
      }
    }
    return wrong;
  });
  assert.deepEqual(wrong, Array(8).fill(0));
});

test("a backdrop follows the shape of its node's graphic as that changes", async () => {
  const wrong = await inPage(async (kit) => {
    const color = '#fff4';
    const bars = Array.from({ length: 10 }, (_, at) => kit.box(at * 10, 0, 5, 100, { image: {} }));
    const scene = [...bars, { sizeDelta: [80, 80], layer: { backdropBlur: 6 } }];
    const both = [
      await kit.show(scene),
      await kit.show(scene, { options: { referenceMode: true } }),
    ];
    return [
      { image: { color, type: 'filled', fillAmount: 0.2 } },
      { image: { fillAmount: 0.9 } },
      { image: { color: '#fff0' } },
      { image: null, roundedRect: { color, cornerRadius: 20 } },
      { roundedRect: { shadowColor: '#000', shadowBlur: 8, borderWidth: 3 } },
      { roundedRect: null, text: { color, fontSize: 40, text: '1' } },
      { text: { text: '888' } },
    ].map((change) => {
      for (const { root } of both) root.children.at(-1).set(change);
      return kit.countDifferences(both[0].draw(), both[1].draw(), 2);
    });
  });
  assert.deepEqual(wrong, Array(7).fill(0));
});

test('layers past the limit are refused by name, and drawn without', async () => {
  const { errors, color } = await inPage(async (kit) => {
    const ui = await kit.createUI({ width: 4000, height: 4000 });
    const errors = [];
    ui.on('error', (error) => errors.push(error.message));
    const children = [1, 2, 3, 4, 5].map((at) => ({
      name: `L${at}`,
      sizeDelta: [3900, 3900],
      image: {},
      layer: {},
    }));
    const root = await ui.load({ version: 1, root: { name: 'Canvas', children } });
    ui.frame();
    return { errors, color: root.children[4].absoluteDepth };
  });
  assert.match(
    errors.join(),
    /^Canvas\/L5: the node is drawn without its layer: .* 67,108,864 pixels$/,
  );
  assert.equal(color, 4);
});

test('layers, masks and backdrops come back after a lost context, and match in a host', async () => {
  const wrong = await inPage(async (kit) => {
    const sprites = { disc: kit.disc() };
    const flood = (color) => [{ sizeDelta: [70, 200], image: { color } }];
    const children = [
      { image: { sprite: 'disc' }, mask: { mode: 'alpha', invert: true }, children: flood('lime') },
      {
        sizeDelta: [50, 50],
        layer: { blur: 1, shadowColor: '#000', shadowOffset: [4, -4] },
        children: [
          { sizeDelta: [40, 40], image: { sprite: 'disc' }, mask: {}, children: flood('red') },
        ],
      },
      { sizeDelta: [90, 30], image: { color: '#fff3' }, layer: { backdropBlur: 5 } },
      { sizeDelta: [20, 90], image: { color: '#48f' }, canvasRenderer: { blend: 'multiply' } },
    ];
    const own = await kit.show(children, { sprites });
    const extension = own.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const heard = (name) =>
      new Promise((done) => own.canvas.addEventListener(name, () => setTimeout(done)));
    extension.loseContext();
    await heard('webglcontextlost');
    extension.restoreContext();
    await heard('webglcontextrestored');

    const canvas = Object.assign(kit.addCanvas(100, 100), { width: 100, height: 100 });
    const ui = await kit.createUI({ gl: canvas.getContext('webgl2', { antialias: true }) });
    await ui.load({ version: 1, sprites, root: { children } });
    ui.frame();
    return [kit.readPixels(canvas), own.draw()].map((pixels) =>
      kit.countDifferences(pixels, own.pixels, 2),
    );
  });
  assert.deepEqual(wrong, [0, 0]);
});

for (const isParallel of [true, false]) {
  test(`no first use of a feature waits on a link, ${isParallel ? 'with' : 'without'} the extension`, async () => {
    const { waits, finished, cutShort } = await inPage(async (kit, isParallel) => {
      const canvas = kit.addCanvas(100, 100);
      const gl = canvas.getContext('webgl2', { stencil: true, preserveDrawingBuffer: true });
      // A driver that takes five frames over each link.
      const [ask, link, extension, remove] = [
        gl.getProgramParameter,
        gl.linkProgram,
        gl.getExtension,
        gl.deleteProgram,
      ].map((call) => call.bind(gl));
      const started = new Map();
      const result = { waits: 0, finished: 0, cutShort: 0 };
      let frame = 0;
      gl.getExtension = (name) =>
        name === 'KHR_parallel_shader_compile' ? (isParallel ? {} : null) : extension(name);
      gl.linkProgram = (program) => started.set(program, frame) && link(program);
      gl.getProgramParameter = (program, name) => {
        const isDone = frame >= started.get(program) + 5;
        if (name === 0x91b1) return isDone;
        if (frame) result[isDone ? 'finished' : 'waits']++;
        started.set(program, -Infinity);
        return ask(program, name);
      };
      // Chromium raises a GL error for that, which a host would see as its own.
      gl.deleteProgram = (program) => {
        if (isParallel && frame < started.get(program) + 5) result.cutShort++;
        remove(program);
      };
      const ui = await kit.createUI({ canvas, autoStart: false });
      const root = await ui.load({ version: 1, root: { children: [{ image: {} }] } });
      ui.frame();
      frame = 10;
      const features = [
        { roundedRect: {} },
        { image: {}, rotation: 5 },
        { image: {}, layer: { blur: 2 } },
        { image: {}, effects: [{ grayscale: {} }] },
      ];
      for (let step = 0; step < 30; step++, frame++) {
        if (features[step]) root.add(features[step]);
        root.children[0].image.color = [step / 30, 0, 0, 1];
        ui.frame();
      }
      const inPlay = { ...result };
      root.add({
        image: {},
        canvasRenderer: { blend: 'multiply' },
        mask: { mode: 'alpha' },
        children: [{ image: {} }],
      });
      ui.frame();
      ui.destroy();
      return { ...inPlay, cutShort: result.cutShort };
    }, isParallel);
    // The general program, the blur, and then one with just those features.
    assert.deepEqual({ waits, finished, cutShort }, { waits: 0, finished: 3, cutShort: 0 });
  });
}

test('the atlas follows what is shown, and shrinks again', async () => {
  const { most, last, wrong } = await inPage(async (kit) => {
    const { ui, root, canvas, draw } = await kit.show([{}]);
    const storage = kit.recordArguments(canvas, 'texStorage3D');
    const sprites = {};
    for (let at = 0; at < 40; at++) sprites[`s${at}`] = kit.solid(`rgb(${at} 0 255)`, 400);
    const holder = root.children[0];
    await holder.loadAssets({ sprites });
    const shown = holder.add({ image: {} });
    let [most, wrong] = [0, 0];
    for (let at = 0; at < 40; at++) {
      shown.image.sprite = `s${at}`;
      wrong += `${draw().at(50, 50)}` !== `${at},0,255,255`;
      most = Math.max(most, ui.stats.atlasPages);
    }
    for (const name in sprites) holder.add({ image: { sprite: name } });
    ui.frame();
    holder.destroy();
    ui.frame();
    return { most, wrong, last: storage.slice(-2).map((args) => args[5]) };
  });
  assert.deepEqual([wrong, most <= 4, last[0] >= 10, last[1]], [0, true, true, 2]);
});
