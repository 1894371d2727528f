import {
  type Color,
  convertHslToRgb,
  convertHwbToRgb,
  convertLabToRgb,
  convertLchToLab,
  convertOklabToRgb,
  modeRgb,
  parse,
  parseHsl,
  parseHslLegacy,
  parseHwb,
  parseLab,
  parseLch,
  parseOklab,
  parseOklch,
  type Rgb,
  useMode,
  useParser,
} from 'culori/fn';

// Their whole modes would also bring in mixing, comparing and the conversions from RGB.
const parsers = [parseHsl, parseHslLegacy, parseHwb, parseLab, parseLch, parseOklab, parseOklch];

function toRgb(color: Color): Rgb {
  switch (color.mode) {
    case 'hsl':
      return convertHslToRgb(color);
    case 'hwb':
      return convertHwbToRgb(color);
    case 'lab':
      return convertLabToRgb(color);
    case 'lch':
      return convertLabToRgb(convertLchToLab(color));
    case 'oklab':
      return convertOklabToRgb(color);
    case 'oklch':
      return convertOklabToRgb(convertLchToLab(color));
    default:
      return color as Rgb;
  }
}

/** Black or white, whichever has the greater WCAG contrast, as CSS's contrast-color() gives. */
function contrastTo(fill: number[] | undefined): number[] | undefined {
  if (!fill) return undefined;
  const [r = 0, g = 0, b = 0] = fill.map((channel) => ((channel + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? [0, 0, 0, 1] : [1, 1, 1, 1];
}

const remembered = new Map<string, number[]>();
let hasParsers = false;

/** Red, green, blue and alpha from 0 to 1, or undefined for what is not a CSS colour. */
export function parseColor(text: string): number[] | undefined {
  let channels = remembered.get(text);
  if (channels || text.length > 200) return channels;
  if (!hasParsers) {
    for (const parser of parsers) useParser(parser as never);
    useMode(modeRgb);
    hasParsers = true;
  }
  const fill = /^contrast-color\((.+)\)$/.exec(text)?.[1];
  if (fill) return contrastTo(parseColor(fill));
  const color = parse(text.trim().toLowerCase());
  if (!color) return undefined;
  const { r, g, b, alpha = 1 } = toRgb(color);
  channels = [r, g, b, alpha].map((channel = 0) => Math.min(Math.max(channel, 0), 1));
  if (remembered.size >= 256) remembered.clear();
  remembered.set(text, channels);
  return channels;
}
