/** Paints demo/images and the sample package. Run it with `node tools/run.js demo/art/main.ts`. */
import { writeFileSync } from 'node:fs';
import { launchChromium } from '../../tools/chromium.ts';
import { inProject } from '../../tools/paths.ts';
import { backdrop } from './backdrop.ts';
import { map } from './map.ts';
import { materials } from './materials.ts';
import { bar, divider, frame, ring } from './ornaments.ts';
import { portrait } from './portrait.ts';
import { sheet } from './sheet.ts';
import type { Picture } from './svg.ts';
import { unitySample } from './unity-sample.ts';

// At quality 1 Chromium's WebP is lossless, which the thin gradients need.
const files: [name: string, picture: Picture, quality: number][] = [
  ['backdrop', backdrop, 0.92],
  ['bar', bar, 1],
  ['divider', divider, 1],
  ['frame', frame, 0.95],
  ['icons', sheet, 0.85],
  ['map', map, 0.8],
  ['portrait', portrait, 0.9],
  ['ring', ring, 0.9],
];

const toDocument = ({ width, height, markup }: Picture): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    stroke-linecap="round" stroke-linejoin="round">${materials}${markup}</svg>`;

/** Runs in the page, and gives a data URL. */
async function rasterize({
  source,
  type,
  quality,
}: {
  source: string;
  type: string;
  quality: number;
}) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas.toDataURL(type, quality);
}

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  const encode = async (picture: Picture, type: string, quality = 1) => {
    const url = await page.evaluate(rasterize, { source: toDocument(picture), type, quality });
    return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  };
  for (const [name, picture, quality] of files) {
    const bytes = await encode(picture, 'image/webp', quality);
    writeFileSync(inProject('demo/images', `${name}.webp`), bytes);
    console.log(`${name}.webp: ${bytes.length} bytes`);
  }
  const sample = await unitySample(await encode(frame, 'image/png'));
  writeFileSync(inProject('demo/unity/sample.unitypackage'), sample);
} finally {
  await browser.close();
}
