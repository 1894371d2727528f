/** Keeps each font's files in `document.fonts`, where a canvas finds them, while the font lives. */
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';
import type { Typeface } from './typeface.js';

const probingSize = 1000;

export class PageFonts {
  private readonly held = new Map<Pointer, { faces: FontFace[]; watch: AbortController }>();

  constructor(private readonly world: World) {
    world.forgetters.push((object) => this.remove(object));
  }

  /** `unread` are the typefaces that only the browser can draw. */
  add(font: Pointer, typefaces: Typeface[], unread: Typeface[], weight: number): void {
    const { world } = this;
    const faces = typefaces.flatMap((each) => each.faces.flatMap(({ vetted }) => vetted ?? []));
    const families = typefaces.map(({ family }) => family).join(', ');
    const watch = new AbortController();
    this.held.set(font, { faces, watch });
    for (const face of faces) document.fonts.add(face);
    world.text.pieces.fonts.set(font, { families, weight });
    if (!unread.length) return;
    const takeMetrics = (): void => {
      const box = world.text.pieces.measureIn(`${weight} ${probingSize}px ${families}`);
      world.exports.preferHost(
        font,
        box.fontBoundingBoxAscent / probingSize,
        box.fontBoundingBoxDescent / probingSize,
      );
    };
    takeMetrics();
    if (unread.every((typeface) => typeface.faces.length)) return;
    // The page fetches a face of its own only once some text asks for it.
    const onLoaded = (): void => {
      takeMetrics();
      world.text.refresh();
    };
    document.fonts.addEventListener('loadingdone', onLoaded, { signal: watch.signal });
  }

  private remove(font: Pointer): void {
    const gone = this.held.get(font);
    if (!gone) return;
    this.held.delete(font);
    this.world.text.pieces.fonts.delete(font);
    gone.watch.abort();
    for (const face of gone.faces) {
      if (![...this.held.values()].some(({ faces }) => faces.includes(face)))
        document.fonts.delete(face);
    }
  }
}
