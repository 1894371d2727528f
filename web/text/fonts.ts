/** Makes a scene's fonts. C reads the files that it can, and the browser draws the rest. */
import type { Made, Pointer } from '../core/exports.js';
import type { FontDescription } from '../scene/description.js';
import type { World } from '../scene/world.js';
import { typefacesOf } from './font-description.js';
import { PageFonts } from './page-fonts.js';
import { type Fetching, fetchTypeface, type Typeface } from './typeface.js';

/** C's chain ends at the first typeface that it cannot read. Headless, it skips those. */
function fill(world: World, pointer: Pointer, font: FontDescription, typefaces: Typeface[]): void {
  const isRead = ({ faces }: Typeface) => faces.length > 0 && faces.every((face) => face.font);
  const unread = typefaces.filter((typeface) => !isRead(typeface));
  const chain =
    world.draws && unread[0]
      ? typefaces.slice(0, typefaces.indexOf(unread[0]))
      : typefaces.filter(isRead);
  for (const [position, { faces }] of chain.entries()) {
    for (const face of faces) world.exports.linkFont(pointer, position, face.style, face.font);
  }
  if (!world.draws) return;
  world.text.pageFonts ??= new PageFonts(world);
  world.text.pageFonts.add(pointer, typefaces, unread, font.weight ?? 400);
}

/** Gives the function that makes the font. The font must keep the request's lease while it lives. */
export async function prepareFont(
  font: FontDescription,
  place: string,
  fetching: Fetching,
): Promise<() => Made> {
  const { world, request } = fetching;
  const fetch = () =>
    Promise.all(typefacesOf(font, place).map(([each, at]) => fetchTypeface(each, at, fetching)));
  const typefaces = font.display === 'swap' ? undefined : await fetch();
  const fillLater = async (pointer: Pointer): Promise<void> => {
    const arrived = await fetch();
    if (request.lease.isOver) return;
    fill(world, pointer, font, arrived);
    world.text.refresh();
  };
  return () => {
    const made = world.exports.createFont(0, 0);
    if (made < 0) return made;
    if (typefaces) fill(world, made, font, typefaces);
    else fillLater(made).catch((error) => request.lease.isOver || world.report(error));
    return made;
  };
}
