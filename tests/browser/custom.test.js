import assert from 'node:assert/strict';
import { inPage } from '../support/browser.js';
import { assertColors, blue, clear, red, white } from '../support/colors.js';
import { test } from '../support/either-browser.js';
import { fonts } from '../support/fonts.js';

test('a custom graphic is tinted, textured, clipped and shadowed, in the same draw call', async () => {
  const { colors, draws } = await inPage(async (kit) => {
    const { defineGraphic } = await import('/dist/custom.js');
    const { ui, root, draw } = await kit.show([], { sprites: { disc: kit.disc() } });
    defineGraphic(ui, 'wedge', (mesh, { rect: { x, y, width, height }, data }) => {
      mesh.addTriangle(
        mesh.addVertex(x, y, data),
        mesh.addVertex(x + width, y, data),
        mesh.addVertex(x, y + height, data),
      );
    });
    defineGraphic(ui, 'card', (mesh) => {
      const corners = [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ];
      mesh.addQuad(
        ...corners.map(([u, v]) => mesh.addVertex(u * 40 - 20, v * 40 - 20, 'white', u, v)),
      );
    });
    const wedge = kit.box(0, 0, 50, 50, {
      customGraphic: { name: 'wedge', color: 'yellow', data: 'magenta' },
      effects: [{ shadow: { effectColor: 'blue', effectDistance: [0, 20] } }],
    });
    root.add(kit.box(0, 0, 30, 100, { rectMask2D: {}, children: [wedge] }));
    root.add(kit.box(50, 50, 40, 40, { customGraphic: { name: 'card', sprite: 'disc' } }));
    const pixels = draw();
    const points = [
      [10, 10],
      [10, 50],
      [25, 60],
      [35, 5],
      [70, 70],
      [52, 52],
    ];
    return { colors: points.map(([x, y]) => pixels.at(x, y)), draws: ui.stats.drawCalls };
  });
  assertColors(colors, [red, blue, clear, clear, white, clear]);
  assert.equal(draws, 1);
});

test('an effect that changes nothing leaves every kind of graphic as it was', async () => {
  const differences = await inPage(async (kit) => {
    const { defineEffect } = await import('/dist/custom.js');
    const { ui, root, draw } = await kit.show([], {
      sprites: { disc: { ...kit.disc(16), border: [4, 4, 4, 4] } },
    });
    defineEffect(ui, 'none', () => {});
    const text = { text: 'Ag 小😀', fontSize: 30 };
    const graphics = [
      ...['simple', 'sliced', 'tiled', 'filled'].map((type) => ({
        image: { sprite: 'disc', type, fillAmount: 0.6 },
      })),
      {
        roundedRect: {
          cornerRadius: 9,
          borderWidth: 3,
          gradient: true,
          shadowColor: 'red',
          shadowBlur: 4,
        },
      },
      { text },
      { text: { ...text, outlineWidth: 2, gradient: true, gradientColor: 'red' } },
    ];
    const [none, after] = [
      { customEffect: { name: 'none' } },
      [{ outline: {} }, { grayscale: { amount: 0.5 } }],
    ];
    return graphics.map((graphic) => {
      const node = root.add({ sizeDelta: [80, 80], ...graphic, effects: after });
      const plain = draw();
      node.effects = [none, none, ...after];
      const changed = kit.countDifferences(plain, draw(), 2);
      node.destroy();
      return changed;
    });
  });
  assert.deepEqual(differences, Array(7).fill(0));
});

test('an effect moves, bends, recolours and copies glyphs of either kind', async () => {
  for (const glyphMode of ['bitmap', 'distanceField']) {
    const colors = await inPage(
      async (kit, [fonts, glyphMode]) => {
        const { defineEffect } = await import('/dist/custom.js');
        const { ui, root, draw } = await kit.show([], { fonts });
        defineEffect(ui, 'echo', (mesh) => {
          const first = mesh.copyQuad(0);
          for (let corner = 0; corner < 4; corner++) {
            const vertex = mesh.vertex(first + corner);
            vertex.y -= 40;
            vertex.x += corner < 2 ? 0 : 40;
            vertex.color = 'red';
          }
        });
        root.add({
          text: { text: 'A', font: 'blocks', fontSize: 40, glyphMode },
          effects: [{ customEffect: { name: 'echo' } }],
        });
        const pixels = draw();
        return [
          [10, 78],
          [30, 38],
          [8, 45],
          [55, 31],
        ].map(([x, y]) => pixels.at(x, y));
      },
      [fonts, glyphMode],
    );
    assertColors(colors, [white, red, clear, clear]);
  }
});

test("a vertex's extra channels reach a material, as far as its canvas lets them", async () => {
  const colors = await inPage(async (kit) => {
    const { defineEffect } = await import('/dist/custom.js');
    const { defineMaterial } = await import('/dist/materials.js');
    const { ui, root, draw } = await kit.show([]);
    defineMaterial(ui, 'sum', { fragment: 'vec4 shade(Fragment f) { return f.uv1 + f.uv2; }' });
    defineEffect(ui, 'mark', (mesh) => {
      for (let index = 0; index < mesh.vertexCount; index++) {
        Object.assign(mesh.vertex(index), { uv1: [1, 0, 0, 0], uv2: [0, 0, 1, 1] });
      }
    });
    root.add({
      image: {},
      material: { name: 'sum' },
      effects: [{ customEffect: { name: 'mark' } }],
    });
    return [3, 2, 0].map((additionalShaderChannels) => {
      root.set({ canvas: { additionalShaderChannels } });
      return draw().at(50, 50);
    });
  });
  assertColors(colors, [
    [255, 0, 255, 255],
    [0, 0, 255, 255],
    [0, 0, 0, 0],
  ]);
});
