/** Reads TexturePacker's JSON, in its hash, array and multi-texture forms. */
import { aLength, aScale, aUrl, type Check, checkObject, isRecord } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import { resolveUrl, showUrl } from '../core/files.js';
import type { SpriteDescription } from '../scene/description.js';
import type { Asset, Sheet } from '../scene/libraries.js';
import type { Vector4 } from '../scene/value-types.js';
import { aName } from './declarations.js';
import type { FileCache, Request } from './file-cache.js';
import { readJson } from './json-file.js';

function expect<Value>(value: unknown, subject: string, { test, expected }: Check): Value {
  if (test(value)) return value as Value;
  throw new TenterError(unexpected(subject, value, expected));
}

type Json = Record<string, unknown>;

/** Gives the sprite that a frame describes, but with its rect measured from the top-left. */
function readFrame(frame: Json, subject: string): Omit<SpriteDescription, 'src'> {
  const read = (key: string, ...fields: string[]) =>
    fields.map((field) =>
      expect(((frame[key] ?? {}) as Json)[field], `${subject}.${key}.${field}`, aLength),
    ) as unknown as Vector4;
  const [x, y, width, height] = read('frame', 'x', 'y', 'w', 'h');
  const [left, top] = frame.spriteSourceSize ? read('spriteSourceSize', 'x', 'y') : [0, 0];
  const [fullWidth, fullHeight] = frame.sourceSize
    ? read('sourceSize', 'w', 'h')
    : [left + width, top + height];
  const insets = (x: number, y: number, w: number, h: number): Vector4 => [
    x,
    fullHeight - y - h,
    fullWidth - x - w,
    y,
  ];
  const rotated = Boolean(frame.rotated);
  return {
    // The size that is written is the upright one.
    rect: rotated ? [x, y, height, width] : [x, y, width, height],
    trim: insets(left, top, width, height),
    border: frame.borders
      ? read('borders', 'left', 'bottom', 'right', 'top')
      : frame.scale9Borders
        ? insets(...read('scale9Borders', 'x', 'y', 'w', 'h'))
        : undefined,
    rotated,
  };
}

/** TexturePacker writes it as a string. */
const aScaleText: Check = {
  test: (scale) => aScale.test(typeof scale === 'string' ? Number(scale) : scale),
  expected: aScale.expected,
};

const someFrames: Check = {
  test: (frames) => frames instanceof Object && Object.values(frames).every(isRecord),
  expected: "the frames of TexturePacker's JSON (Hash) or JSON (Array)",
};

const someUrls: Check = {
  test: (list) => Array.isArray(list) && list.every(aUrl.test),
  expected: 'a list of URLs',
};

interface Page {
  page: Json;
  place: string;
  base: URL;
  /** Whether it is in the file that the scene names. */
  isFirst: boolean;
}

/** A pack that did not fit one picture names its other files in `related_multi_packs`. */
async function readPages(files: FileCache, request: Request, sheet: Sheet, subject: string) {
  const seen = new Set<string>();
  const read = async (address: URL, fallbackBase: URL): Promise<Page[]> => {
    if (seen.has(address.href)) return [];
    const isFirst = seen.add(address.href).size === 1;
    const { json, url, base } = await readJson(files, request, address, subject, fallbackBase);
    const place = `${subject}: ${showUrl(url)}: `;
    const { textures, frames, meta } = (json ?? {}) as Json;
    const pages: Json[] = Array.isArray(textures) ? textures : [{ ...(meta as Json), frames }];
    const label = `${place}meta.related_multi_packs`;
    const related = expect<string[]>((meta as Json)?.related_multi_packs ?? [], label, someUrls);
    const others = await Promise.all(
      related.map((src) => read(resolveUrl(src, label, base), base)),
    );
    return pages.map((page) => ({ page, place, base, isFirst })).concat(...others);
  };
  const pages = await read(new URL(sheet.url), new URL(sheet.base));
  // Which file first names another is a matter of timing.
  const rank = ({ isFirst, place }: Page) => (isFirst ? '' : place);
  return pages.sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
}

/** Fetches a sheet, and gives a sprite for each of its frames. */
export async function readSheet(
  files: FileCache,
  request: Request,
  sheet: Sheet,
  subject: string,
): Promise<Asset[]> {
  const {
    src,
    image: firstImage,
    prefix = '',
    frames: extras = {},
    ...settings
  } = sheet.description;
  const pages = await readPages(files, request, sheet, subject);
  const known: Record<string, Check> = Object.create(null);
  const assets = pages.flatMap(({ page, place, base, isFirst }) => {
    const image = isFirst ? firstImage : undefined;
    const list = expect<Record<string, Json>>(page?.frames, `${place}frames`, someFrames);
    const file = image ?? expect<string>(page.image, `${place}meta.image`, aUrl);
    const { href } = resolveUrl(file, `${place}meta.image`, image ? new URL(sheet.base) : base);
    const pixelsPerUnit = 100 * Number(expect(page.scale ?? 1, `${place}meta.scale`, aScaleText));
    return Object.entries(list).map(([key, frame]): Asset => {
      const name = Array.isArray(list)
        ? expect<string>(frame.filename, `${place}frames[${key}].filename`, aName)
        : key;
      known[name] = { test: () => true, expected: '' };
      const sprite = { src: href, ...readFrame(frame, `${place}frames.${name}`), pixelsPerUnit };
      const description = {
        ...sprite,
        ...settings,
        ...(Object.hasOwn(extras, name) && extras[name]),
      };
      return { kind: 'sprites', name: prefix + name, pointer: 0, description, base: '', sheet };
    });
  });
  checkObject(extras, `${subject}.frames.`, known);
  sheet.names = assets.map(({ name }) => name);
  return assets;
}
