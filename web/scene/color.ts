import {
  type converter,
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeOklab,
  modeOklch,
  modeRgb,
  useMode,
} from 'culori/fn';

const remembered = new Map<string, number[]>();
let toRgb: ReturnType<typeof converter<'rgb'>> | undefined;

/** Red, green, blue and alpha from 0 to 1, or undefined for what is not a CSS colour. */
export function parseColor(text: string): number[] | undefined {
  let channels = remembered.get(text);
  if (channels || text.length > 200) return channels;
  if (!toRgb) {
    for (const mode of [modeHsl, modeHwb, modeLab, modeLch, modeOklab, modeOklch]) useMode(mode);
    toRgb = useMode(modeRgb);
  }
  const color = toRgb(text.trim().toLowerCase());
  if (!color) return undefined;
  channels = [color.r, color.g, color.b, color.alpha ?? 1].map((channel = 0) =>
    Math.min(Math.max(channel, 0), 1),
  );
  if (remembered.size >= 256) remembered.clear();
  remembered.set(text, channels);
  return channels;
}
