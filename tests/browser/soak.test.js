import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, withKit } from '../support/browser.js';

// TENTER_FUZZ multiplies it, for a long run.
const frames = 1000 * Number(process.env.TENTER_FUZZ ?? 1);

async function soak(kit, frames) {
  const row = { image: { sprite: 'disc' }, mask: {}, children: [{ text: { text: 'Row' } }] };
  const { ui, root, canvas, draw } = await kit.show(
    [kit.box(0, 0, 16, 16, { text: {} }), kit.box(0, 0, 8, 8, { verticalLayoutGroup: {} })],
    { width: 16, height: 16, sprites: { disc: kit.disc(8) }, templates: { row } },
  );
  const [label, list] = root.children;
  label.text.verticalOverflow = 'overflow';
  const gl = canvas.getContext('webgl2');
  const objects = kit.watchObjects(gl);
  const extension = gl.getExtension('WEBGL_lose_context');
  const after = async (act, name) => {
    const happened = new Promise((resolve) =>
      canvas.addEventListener(name, resolve, { once: true }),
    );
    act();
    await happened;
    await new Promise((resolve) => setTimeout(resolve));
  };
  const samples = [];
  let picture;
  for (let frame = 1; frame <= frames; frame++) {
    const text = `${frame % 1000} ${String.fromCodePoint(0x4e00 + (frame % 5000))}`;
    label.set({ text: { text, fontSize: 6 + (frame % 9) } });
    list.add({ template: 'row', name: `Row ${frame}` }).tween({ rotation: 90 }, { duration: 1 });
    if (frame > 2) list.children[0].destroy();
    if (frame % 50 === 1) {
      picture?.destroy();
      picture = root.add({ sizeDelta: [4, 4] });
      const sprite = { ...kit.solid('red', 8 + (frame % 40)), mipmaps: frame % 100 === 1 };
      await picture.loadAssets({ sprites: { sprite } });
      picture.set({ image: { sprite: 'sprite' } });
    }
    ui.frame(1 / 60);
    if (frame % (frames / 4)) continue;
    const before = draw();
    const heap = ui.world.exports.memory.buffer.byteLength;
    const { nodes, atlasPages } = ui.stats;
    const sample = {
      heap,
      nodes,
      atlasPages,
      objects: objects.size,
      ink: before.count((red) => red),
    };
    await after(() => extension.loseContext(), 'webglcontextlost');
    objects.clear();
    await after(() => extension.restoreContext(), 'webglcontextrestored');
    ui.frame(0);
    samples.push({ ...sample, wrong: kit.countDifferences(before, kit.readPixels(canvas), 2) });
  }
  return samples;
}

test('memory and GL objects level off as everything changes and the context is lost', async (context) => {
  const samples = await inPage(soak, frames);
  context.diagnostic(JSON.stringify(samples));
  const [, middle, , last] = samples;
  assert.ok(samples.every(({ ink, wrong }) => ink > 0 && wrong === 0));
  assert.equal(last.nodes, middle.nodes);
  assert.ok(last.objects <= middle.objects && last.atlasPages <= middle.atlasPages + 1);
  assert.ok(last.heap <= middle.heap * 1.25);
});

/** Each gives a function that makes one frame's changes, and repeats itself within 200 frames. */
const churns = {
  layers: (kit, { root }) => {
    const kinds = [
      { layer: { blur: 2 } },
      { layer: { shadowColor: 'black', shadowBlur: 3 }, canvasGroup: { alpha: 0.5 } },
      { layer: { backdropBlur: 2 } },
      { mask: { mode: 'alpha' } },
      { mask: { invert: true } },
    ];
    const children = [{ sizeDelta: [5, 5], image: { color: 'red' }, layer: {} }];
    return (frame) => {
      root.add({
        ...kit.box(0, 0, 9, 9),
        image: { sprite: 'disc' },
        ...kinds[frame % 5],
        children,
      });
      if (frame > 2) root.children[0].destroy();
      root.children[0].sizeDelta = [4 + (frame % 40), 4 + (frame % 25)];
    };
  },

  particles:
    (_, { root }) =>
    (frame) => {
      const settings = { sprite: 'disc', rate: 600, speed: [0, 9], spin: [0, (frame % 2) * 90] };
      const emitter = root.add({
        sizeDelta: [4, 4],
        particles: { ...settings, lifetime: [0.1, 1] },
      });
      emitter.particles.emit(1 + (frame % 50));
      emitter.exit({}, { duration: 0.05 * (1 + (frame % 4)) });
    },

  update: (_, { root }) => {
    const list = root.add({});
    const keys = [0, 1].map((time) => ({ time, value: time }));
    const row = (key) => ({
      key,
      name: `Row ${key}`,
      image: { sprite: key % 2 ? 'disc' : null },
      button: key % 3 ? {} : undefined,
      on: { click: () => key },
      animations: {
        clips: { [key]: { tracks: [{ property: 'rotation', keys }] } },
        autoplay: `${key}`,
      },
      children: [{ text: { text: `${key % 1000}` } }],
    });
    return (frame) => {
      const children = Array.from({ length: 3 + (frame % 4) }, (_, index) => row(frame + index));
      if (frame % 2) children.reverse();
      list.update({ verticalLayoutGroup: {}, layoutTransition: {}, children });
    };
  },

  'image.src': (kit, { ui, root }) => {
    const { src } = kit.disc(24);
    return async (frame) => {
      root.add({ image: { src: `${src}#${frame}` } });
      if (frame > 3) root.children[0].destroy();
      root.children[0].image.src = `${src}#again${frame}`;
      ui.frame(0);
      if (frame % 5) await ui.whenLoaded();
    };
  },
};

async function startChurn(kit, churn) {
  const shown = await kit.show([], { width: 16, height: 16, sprites: { disc: kit.disc(8) } });
  const { ui, canvas, draw } = shown;
  const objects = kit.watchObjects(canvas.getContext('webgl2'));
  const change = churn(kit, shown);
  let frame = 0;
  window.play = async (frames) => {
    for (const end = frame + frames; frame < end; ui.frame(1 / 60)) await change(++frame);
    await ui.whenLoaded();
    const ink = draw().count((...pixel) => pixel[3]);
    // The module's memory grows in large steps, so what is still free in it is counted.
    const { allocate, deallocate, memory } = ui.world.exports;
    const [size, blocks] = [memory.buffer.byteLength, []];
    while (memory.buffer.byteLength === size) blocks.push(allocate(16));
    const used = size - blocks.length * (blocks.at(-2) - blocks.at(-3));
    blocks.forEach(deallocate);
    return { ink, used, objects: objects.size, pages: ui.stats.atlasPages };
  };
}

for (const [name, churn] of Object.entries(churns)) {
  test(`a soak of ${name} leaves the memory of C, JavaScript and GL level`, (context) =>
    withKit(async (page) => {
      await page.evaluate(`(${startChurn})(kit, ${churn})`);
      const session = await page.context().newCDPSession(page);
      const play = async (count) => {
        const sample = await page.evaluate((count) => play(count), count);
        await session.send('HeapProfiler.collectGarbage');
        return { ...sample, heap: (await session.send('Runtime.getHeapUsage')).usedSize };
      };
      await play(400); // the first count reads low, since it leaves the allocator in another state
      const [early, late] = [await play(400), await play(frames)];
      context.diagnostic(JSON.stringify([early, late]));
      assert.ok(late.ink > 0);
      assert.ok(late.objects <= early.objects && late.pages <= early.pages + 1);
      // Losing the smallest block in each frame would pass this. The compiler's work is in the heap.
      assert.ok(late.used - early.used < frames * 8, 'C');
      assert.ok(late.heap - early.heap < 100_000 + frames * 16, 'JavaScript');
    }));
}
