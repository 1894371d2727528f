/** Keeps each font's files in `document.fonts`, where a canvas finds them, while the font lives. */
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';
import type { Typeface } from './typeface.js';

const probingSize = 1000;

interface Held {
  faces: FontFace[];
  watch: AbortController;
  /** For a font that names the page's families: measures it again. */
  onLoaded?: () => void;
}

export class PageFonts {
  private readonly held = new Map<Pointer, Held>();
  /** The characters that have just been measured, by font and then by CSS font. */
  private readonly expected = new Map<Held, Map<string, string>>();

  constructor(private readonly world: World) {
    world.forgetters.push((object) => this.remove(object));
  }

  /** `unread` are the typefaces that only the browser can draw. */
  add(font: Pointer, typefaces: Typeface[], unread: Typeface[], weight: number): void {
    const { world } = this;
    const faces = typefaces.flatMap((each) => each.faces.flatMap(({ fontFace }) => fontFace ?? []));
    const families = typefaces.map(({ family }) => family).join(', ');
    const watch = new AbortController();
    const held: Held = { faces, watch };
    this.held.set(font, held);
    for (const face of faces) document.fonts.add(face);
    world.text.clusters.fonts.set(font, { families, weight });
    if (!unread.length) return;
    const takeMetrics = (): void => {
      const box = world.text.clusters.measureIn(`${weight} ${probingSize}px ${families}`);
      world.exports.preferHost(
        font,
        box.fontBoundingBoxAscent / probingSize,
        box.fontBoundingBoxDescent / probingSize,
      );
    };
    takeMetrics();
    if (unread.every((typeface) => typeface.faces.length)) return;
    // The page fetches a face of its own only once some text asks for it.
    held.onLoaded = () => {
      takeMetrics();
      world.text.refresh();
    };
    document.fonts.addEventListener('loadingdone', held.onLoaded, { signal: watch.signal });
  }

  /** Call for text that is measured in a font. Safari sends no `loadingdone` for what that fetches. */
  expect(font: Pointer, css: string, text: string): void {
    const held = this.held.get(font);
    if (!held?.onLoaded) return;
    if (!this.expected.has(held)) queueMicrotask(() => this.awaitFaces(held));
    const texts = this.expected.get(held) ?? new Map<string, string>();
    this.expected.set(held, texts.set(css, (texts.get(css) ?? '') + text));
  }

  private awaitFaces(held: Held): void {
    const texts = this.expected.get(held) ?? [];
    this.expected.delete(held);
    const awaited = new Set([...document.fonts].filter(({ status }) => status !== 'loaded'));
    const check = (): void => {
      const arrived = [...awaited].filter(
        (face) => face.status === 'loaded' && awaited.delete(face),
      );
      if (arrived.length && !held.watch.signal.aborted) held.onLoaded?.();
    };
    for (const [css, text] of awaited.size ? texts : [])
      document.fonts.load(css, text).then(check, check);
  }

  private remove(font: Pointer): void {
    const gone = this.held.get(font);
    if (!gone) return;
    this.held.delete(font);
    this.world.text.clusters.fonts.delete(font);
    gone.watch.abort();
    for (const face of gone.faces) {
      if (![...this.held.values()].some(({ faces }) => faces.includes(face)))
        document.fonts.delete(face);
    }
  }
}
