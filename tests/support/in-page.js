// What browser tests use inside the page. tests/support/browser.js puts it on `window.kit`.
export const { createUI } = await import(globalThis.entryPoint ?? '/dist/index.js');

export function addCanvas(width, height, parent = document.body) {
  const canvas = parent.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `display: block; width: ${width}px; height: ${height}px`;
  return canvas;
}

/** Every pixel, premultiplied. `at` counts from the bottom-left. */
export function readPixels(canvas) {
  const { width, height } = canvas;
  const gl = canvas.getContext('webgl2');
  const data = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  const at = (x, y) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 4)];
  };
  const count = (test) => {
    let found = 0;
    for (let i = 0; i < data.length; i += 4) found += test(...data.subarray(i, i + 4)) ? 1 : 0;
    return found;
  };
  return { width, height, data, at, count };
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function countDifferences(a, b, tolerance = 0) {
  let found = 0;
  for (let start = 0; start < Math.max(a.data.length, b.data.length); start += 4) {
    let differs = false;
    for (let i = start; i < start + 4; i++)
      differs ||= !(Math.abs(a.data[i] - b.data[i]) <= tolerance);
    found += differs ? 1 : 0;
  }
  return found;
}

/** Lists the name of every GL call from now on. */
export function recordCalls(canvas) {
  const gl = canvas.getContext('webgl2');
  const calls = [];
  for (const name in gl) {
    const original = gl[name];
    if (typeof original !== 'function') continue;
    gl[name] = (...args) => {
      calls.push(name);
      return original.apply(gl, args);
    };
  }
  return calls;
}

/** Lists the arguments of each call of one GL method from now on. */
export function recordArguments(canvas, name) {
  const gl = canvas.getContext('webgl2');
  const original = gl[name];
  const calls = [];
  gl[name] = (...args) => {
    calls.push(args);
    return original.apply(gl, args);
  };
  return calls;
}

/** Gives the set of the GL objects that are made from now on, and not deleted. */
export function watchObjects(gl) {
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
  return objects;
}

/** Draws `children` on a canvas of its own. */
export async function show(children, { width = 100, height = 100, root, options, ...assets } = {}) {
  const canvas = addCanvas(width, height);
  const ui = await createUI({ canvas, autoStart: false, ...options });
  ui.on('error', reportError);
  const scene = { version: 1, ...assets, root: { name: 'Canvas', ...root, children } };
  const shown = { ui, canvas, root: await ui.load(scene) };
  shown.draw = () => {
    ui.frame(1 / 60);
    return readPixels(canvas);
  };
  shown.pixels = shown.draw();
  return shown;
}

/** A node whose bottom-left corner is at (x, y) from its parent's. */
export const box = (x, y, width, height, more) => ({
  anchorMin: [0, 0],
  anchorMax: [0, 0],
  anchoredPosition: [x + width / 2, y + height / 2],
  sizeDelta: [width, height],
  ...more,
});

export function paint(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d'));
  return canvas;
}

export const fill = (context, color, ...rect) => {
  context.fillStyle = color;
  context.fillRect(...rect);
};

/** Sprites of one colour, and a disc. */
export const solid = (color, size = 8) => ({
  src: paint(size, size, (context) => fill(context, color, 0, 0, size, size)).toDataURL(),
});

export const disc = (size = 64) => ({
  src: paint(size, size, (context) => {
    context.fillStyle = '#fff';
    context.arc(size / 2, size / 2, size / 2, 0, 7);
    context.fill();
  }).toDataURL(),
});

export async function animationFrames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/**
 * How much of their ink `pixels` and the browser's own drawing of a text share, from 0 to 1. `pen`
 * holds settings of a 2D context, and strokes the text too if it has a lineWidth.
 */
export function inkOverlap(pixels, text, pen, baseline) {
  const { width, height } = pixels;
  const context = paint(width, height, () => {}).getContext('2d');
  // A browser that cannot be told to leave advances unhinted sets the text larger, and shrinks it.
  const scale = 'textRendering' in context ? 1 : 10;
  Object.assign(context, pen, {
    textRendering: 'geometricPrecision',
    fillStyle: '#fff', // dark text is drawn thinner
    font: pen.font.replace(/[\d.]+(?=px)/, (size) => size * scale),
    lineWidth: (pen.lineWidth ?? 1) * scale,
  });
  context.scale(1 / scale, 1 / scale);
  context.fillText(text, 0, baseline * scale);
  if (pen.lineWidth) context.strokeText(text, 0, baseline * scale);
  const theirs = context.getImageData(0, 0, width, height).data;
  let [shared, all] = [0, 0];
  for (let at = 0; at < width * height; at++) {
    const row = height - 1 - Math.floor(at / width);
    const alphas = [theirs[at * 4 + 3], pixels.data[(row * width + (at % width)) * 4 + 3]];
    shared += Math.min(...alphas);
    all += Math.max(...alphas);
  }
  return shared / all;
}
