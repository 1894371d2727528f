import { LazyModule } from '../core/on-demand.js';

const parserModule = new LazyModule(() => import('./lazy-colors.js'));
let context: OffscreenCanvasRenderingContext2D | null | undefined;

function readHex(text: string): number[] | undefined {
  const digits = /^#?([\da-f]{3,4}|([\da-f]{2}){3,4})$/.exec(text)?.[1];
  const pairs = digits?.match(digits.length < 6 ? /./g : /../g);
  return pairs
    ?.concat('ff')
    .slice(0, 4)
    .map((pair) => Number.parseInt(pair.padEnd(2, pair), 16) / 255);
}

/** A canvas ignores what is not a colour, and gives a relative one back as `color(srgb r g b / a)`. */
function askBrowser(text: string): number[] | undefined {
  context ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('2d');
  if (!context || /currentcolor|\/\*/.test(text)) return undefined;
  context.fillStyle = '#000';
  context.fillStyle = `color(from ${text} srgb r g b / alpha)`;
  const numbers = /^color\(srgb (.*)\)/.exec(context.fillStyle)?.[1]?.split(/[ /]+/);
  return numbers
    ?.concat('1')
    .slice(0, 4)
    .map((number) => {
      // It gives six digits, so a level from 0 to 255 comes back slightly off.
      const channel = Number(number) || 0;
      const level = Math.round(channel * 255) / 255;
      return Math.abs(channel - level) < 1e-6 ? level : channel;
    });
}

/** Await it before parsing any colour. It fetches a parser unless the browser's gives the right answer. */
export async function prepareColors(): Promise<void> {
  if (`${askBrowser('rgb(255 51 0 / 0)')}` !== '1,0.2,0,0') await parserModule.load('createUI');
}

/** Black or white, whichever has the greater WCAG contrast, as CSS's contrast-color() gives. */
function contrastTo(fill: number[] | undefined): number[] | undefined {
  if (!fill) return undefined;
  const [r = 0, g = 0, b = 0] = fill.map((channel) => ((channel + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? [0, 0, 0, 1] : [1, 1, 1, 1];
}

const remembered = new Map<string, number[]>();

/** Red, green, blue and alpha from 0 to 1, or undefined for what is not a CSS colour. */
export function parseColor(text: string): number[] | undefined {
  let channels = remembered.get(text);
  if (channels || text.length > 200) return channels;
  const fill = /^contrast-color\((.+)\)$/.exec(text)?.[1];
  if (fill) return contrastTo(parseColor(fill));
  const css = text.trim().toLowerCase();
  channels = readHex(css) ?? (parserModule.exports?.readColor ?? askBrowser)(css);
  if (!channels) return undefined;
  channels = channels.map((channel) => Math.min(Math.max(channel, 0), 1));
  if (remembered.size >= 256) remembered.clear();
  remembered.set(text, channels);
  return channels;
}
