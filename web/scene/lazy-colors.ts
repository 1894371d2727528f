/** Reads CSS colours in Node, and in browsers that cannot convert them. */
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

let hasParsers = false;

export function readColor(text: string): number[] | undefined {
  if (!hasParsers) {
    for (const parser of parsers) useParser(parser as never);
    useMode(modeRgb);
    hasParsers = true;
  }
  const color = parse(text);
  if (!color) return undefined;
  const { r = 0, g = 0, b = 0, alpha = 1 } = toRgb(color);
  return [r, g, b, alpha];
}
