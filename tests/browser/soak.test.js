import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';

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
  const objects = new Set();
  for (const kind of [
    'Texture',
    'Buffer',
    'Framebuffer',
    'Renderbuffer',
    'Program',
    'VertexArray',
  ]) {
    const [create, remove] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
    gl[`create${kind}`] = () => [...objects.add(create())].at(-1);
    gl[`delete${kind}`] = (object) => {
      objects.delete(object);
      remove(object);
    };
  }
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
