// Each effect, beside the same thing in HTML and CSS.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { besideHtml } from '../support/beside-html.js';

/** At most `most` pixels may differ by more than `levels`. */
const agrees = (name, describe, [levels, most], drawCalls) =>
  test(name, async () => {
    const { differences, stats } = await besideHtml(describe);
    assert.ok(
      differences(levels) <= most,
      `${differences(levels)} pixels differ by over ${levels}`,
    );
    if (drawCalls) assert.equal(stats.drawCalls, drawCalls);
  });

agrees(
  'a tilted sprite, clip and stencil mask have smooth edges',
  (kit) => {
    const flood = [{ sizeDelta: [300, 300], image: { color: 'blue' } }];
    const tilted = (y, more) => ({
      anchoredPosition: [0, y],
      sizeDelta: [140, 40],
      rotation: 7,
      ...more,
    });
    const div = (y, color) =>
      `<div style="width: 140px; height: 40px; background: ${color}; transform: translateY(${-y}px) rotate(-7deg)"></div>`;
    return {
      sprites: { red: kit.solid('red') },
      children: [
        tilted(60, { image: { sprite: 'red' } }),
        tilted(0, { rectMask2D: {}, children: flood }),
        tilted(-60, { image: {}, mask: { showMaskGraphic: false }, children: flood }),
      ],
      html: div(60, 'red') + div(0, 'blue') + div(-60, 'blue'),
    };
  },
  [32, 12],
);

agrees(
  'a radial fill has smooth edges, and no seams between its quarters',
  () => ({
    children: [
      {
        sizeDelta: [150, 150],
        rotation: 10,
        image: { color: '#f008', type: 'filled', fillAmount: 0.8 },
      },
    ],
    html: '<svg width="200" height="200"><path transform="translate(100 100) rotate(-10)" fill="#f008" d="M0 0V75H-75V-75H75V24.37z"/></svg>',
  }),
  [24, 12],
);

agrees(
  'a 512 pixel icon of fine rings is smooth at 48, in the one draw call',
  (kit) => {
    const src = kit
      .paint(512, 512, (context) => {
        kit.fill(context, '#000', 0, 0, 512, 512);
        Object.assign(context, { strokeStyle: '#fff', lineWidth: 3 });
        for (let radius = 6; radius < 256; radius += 12)
          context.stroke(new Path2D(`M${256 + radius} 256a${radius} ${radius} 0 1 0 0 .1`));
      })
      .toDataURL();
    return {
      sprites: { rings: { src } },
      children: [{ image: { color: '#888' } }, { sizeDelta: [48, 48], image: { sprite: 'rings' } }],
      html: `<img src="${src}" width="48" height="48">`,
    };
  },
  [64, 48 * 48 * 0.02],
  1,
);

agrees(
  'a layer fades as one picture',
  () => ({
    children: [
      {
        layer: {},
        canvasGroup: { alpha: 0.5 },
        image: { color: 'red' },
        children: [{ anchoredPosition: [30, 30], image: { color: 'blue' } }],
      },
    ],
    html: '<div style="width: 100px; height: 100px; background: red; opacity: .5"><div style="height: 100px; background: blue; translate: 30px -30px"></div></div>',
  }),
  [3, 0],
  1,
);

for (const blur of [2, 12]) {
  agrees(
    `a layer's blur of ${blur} is that of CSS`,
    `() => ({
      children: [{ sizeDelta: [80, 60], layer: { blur: ${blur} }, image: { color: 'yellow' } }],
      html: '<div style="width: 80px; height: 60px; background: yellow; filter: blur(${blur}px)"></div>',
    })`,
    [10, 0],
  );
}

agrees(
  "a layer's shadow has the shape of its content",
  () => ({
    children: [
      {
        layer: { shadowColor: '#000c', shadowOffset: [10, -14], shadowBlur: 6 },
        children: [{ roundedRect: { color: 'white', cornerRadius: 50 } }],
      },
    ],
    html: '<div style="width: 100px; height: 100px; background: white; border-radius: 50px; filter: drop-shadow(10px 14px 6px #000c)"></div>',
  }),
  [20, 40],
);

agrees(
  "a backdrop is blurred under the node's graphic",
  () => ({
    children: [
      { sizeDelta: [200, 200], image: { color: 'white' } },
      { sizeDelta: [20, 200], image: { color: 'blue' } },
      { sizeDelta: [200, 10], anchoredPosition: [0, 20], image: { color: 'red' } },
      {
        sizeDelta: [140, 120],
        roundedRect: { color: '#0002', cornerRadius: 30 },
        layer: { backdropBlur: 8 },
      },
    ],
    html: `<div style="width: 200px; height: 200px; background: white"></div>
      <div style="width: 20px; height: 200px; background: blue"></div>
      <div style="width: 200px; height: 10px; background: red; translate: 0 -20px"></div>
      <div style="width: 140px; height: 120px; background: #0002; border-radius: 30px; backdrop-filter: blur(8px)"></div>`,
  }),
  [16, 40],
);

for (const [blend, css] of Object.entries({ multiply: 'multiply', screen: 'screen' })) {
  agrees(
    `${blend} mixes as in CSS, over paint and over a clear part of the canvas`,
    `() => ({
      children: [
        { anchoredPosition: [-30, 0], image: { color: '#48c' } },
        { anchoredPosition: [20, 20], image: { color: '#fa4c' }, canvasRenderer: { blend: '${blend}' } },
      ],
      html: \`<div style="isolation: isolate; display: grid">
        <div style="grid-area: 1/1; width: 100px; height: 100px; background: #48c; translate: -30px 0"></div>
        <div style="grid-area: 1/1; background: #fa4c; translate: 20px -20px; mix-blend-mode: ${css}"></div></div>\`,
    })`,
    [3, 0],
  );
}

test('add brightens the paint and the page behind the canvas, in the one draw call', async () => {
  const { at, stats } = await besideHtml(() => ({
    children: [
      { anchoredPosition: [-50, 0], image: { color: '#204060' } },
      { image: { color: '#40200080' }, canvasRenderer: { blend: 'add' } },
    ],
    html: '',
  }));
  const expected = [0x20 + 32, 0x40 + 16, 0x60, 0x88 + 32, 0x88 + 16, 0x88];
  for (const [index, value] of [...at(80, 100), ...at(120, 100)].entries()) {
    assert.ok(Math.abs(value - expected[index]) <= 2, `${value} for ${expected[index]}`);
  }
  assert.equal(stats.drawCalls, 1);
});

for (const invert of [false, true]) {
  agrees(
    `an alpha mask fades its children${invert ? ', inverted' : ''}, in the one draw call`,
    `(kit) => {
      const src = kit.paint(100, 100, (context) => {
        const fade = context.createRadialGradient(50, 50, 10, 50, 50, 50);
        fade.addColorStop(0, '#fff');
        fade.addColorStop(1, '#fff0');
        kit.fill(context, fade, 0, 0, 100, 100);
      }).toDataURL();
      const mask = { mode: 'alpha', invert: ${invert}, showMaskGraphic: false };
      const css = 'url(' + src + ') center no-repeat${invert ? ' exclude, linear-gradient(#fff, #fff)' : ''}';
      return {
        sprites: { fade: { src } },
        children: [{ image: { sprite: 'fade' }, mask, children: [{ sizeDelta: [160, 160], image: { color: 'red' } }] }],
        html: '<img hidden src="' + src + '"><div style="width: 160px; height: 160px; background: red; mask: ' + css + '"></div>',
      };
    }`,
    [4, 0],
    1,
  );
}
