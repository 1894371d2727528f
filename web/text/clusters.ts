/** Measures and draws, with the browser's fonts, the characters and words that C cannot. */
import type { Pointer } from '../core/exports.js';
import { isFullBuild } from '../core/wasm-file.js';
import { drawRuns, ideograph, squareOf } from './ideographs.js';
import { characterOf, continuesBit, levelShift } from './marks.js';

const usualSize = 20;
/** Where advances are rounded to whole pixels, at this size that hardly shows. */
const sizeIfHinted = 200;
const emoji = /\p{Emoji_Presentation}(?!\ufe0e)|\p{Extended_Pictographic}(?!\ufe0e).|\u20e3/u;
const joining = /(?=\p{L})[\u0620-\u077f\u07ca-\u07ea\u0860-\u08c9]/u;
/** Letters of those scripts that never join the next. */
const endsJoin =
  /[\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2-\u06d5\u06ee\u06ef\u0710\u0715-\u0719\u071e\u0728\u072a\u072c]/;
const joiner = '\u200d';

/** Letters on either side of a cut join if each is given a joiner there. */
const joinerBetween = (left: string, right: string): string =>
  joining.test(left) && joining.test(right) && !endsJoin.test(left) && right !== 'ء' ? joiner : '';

/**
 * Linux searches all of its fonts anew for each ideograph that no named family has, which takes far
 * longer than drawing it. So its usual one is named, in the forms of the language.
 */
function lastResort(language: string): string {
  const forms = { JP: /^ja/i, KR: /^ko/i, HK: /-(HK|MO)/i, TC: /-(Hant|TW)/i };
  const [region = 'SC'] = Object.entries(forms).find(([, tag]) => tag.test(language)) ?? [];
  return `Arimo, Arial, sans-serif, Noto Sans CJK ${region}`;
}

type Context = OffscreenCanvasRenderingContext2D & { lang?: string };

/** What a font means to the browser. */
export interface CssFont {
  families: string;
  weight: number;
}

interface TextStyle {
  font: string;
  lang: string;
  direction: CanvasDirection;
  clusters: Map<string, Cluster>;
  /** What every ideograph shares. Undefined until one is met, and false if each must be measured. */
  square: Extent | false | undefined;
}

/** In ems. */
export interface Extent {
  /** One for each code point. */
  advances: number[];
  /** Left, top, right and bottom, with y down. */
  ink: number[];
}

export interface Cluster extends Extent {
  id: number;
  text: string;
  style: TextStyle;
}

/** As a TnClusterImage. */
export interface ClusterImage {
  id: number;
  size: number;
  penX: number;
  penY: number;
  left: number;
  width: number;
  height: number;
}

interface Scratch {
  context: Context;
  /** What the context was last set to. */
  style?: TextStyle;
}

/** Of the least power of two, from 32, that holds a length. */
const exponentFor = (length: number): number => 32 - Math.clz32((length - 1) | 31);

function withStyle(scratch: Scratch, style: TextStyle): Context {
  if (scratch.style !== style) {
    scratch.style = style;
    const { font, lang, direction } = style;
    const settings = { fillStyle: '#fff', textAlign: 'left', textRendering: 'geometricPrecision' };
    Object.assign(scratch.context, { lang, font, direction }, settings);
  }
  return scratch.context;
}

export class Clusters {
  readonly fonts = new Map<Pointer, CssFont>();
  private readonly styles = new Map<string, TextStyle>();
  private readonly all: Cluster[] = [];
  /** By size, since uploading from a canvas costs in proportion to all of it. */
  private readonly scratches = new Map<number, Scratch>();

  private language: string | undefined;
  private size: number | undefined;

  /** `onNew` is told of each cluster before it is first measured, with its CSS font. */
  constructor(private readonly onNew: (font: Pointer, css: string, text: string) => void) {}

  get count(): number {
    return this.all.length;
  }

  /**
   * Every cluster is set at this size and scaled. A font that changes its shapes with its size then
   * has one set of widths, and layout does not depend on the display. WebKit on Linux hints advances,
   * and has no `textRendering` to stop it.
   */
  get nominalSize(): number {
    const isWhole = (letter: string) =>
      this.measureIn(`${usualSize}px serif`, letter).width % 1 === 0;
    this.size ??= [...'HeW'].every(isWhole) ? sizeIfHinted : usualSize;
    return this.size;
  }

  /** Every id becomes void. */
  clear(): void {
    this.language = undefined;
    this.styles.clear();
    this.scratches.clear();
    this.all.length = 0;
  }

  private scratchFor(width: number, height: number): Scratch {
    const [across, down] = [exponentFor(width), exponentFor(height)];
    const scratch = this.scratches.get(across * 32 + down) ?? {
      context: new OffscreenCanvas(2 ** across, 2 ** down).getContext('2d', {
        willReadFrequently: true, // keeps it in memory, where the upload reads it
      }) as Context,
    };
    if (across + down <= 16) this.scratches.set(across * 32 + down, scratch);
    return scratch;
  }

  private measure(style: TextStyle, text: string): TextMetrics {
    return withStyle(this.scratchFor(1, 1), style).measureText(text);
  }

  /** For a font's own metrics, with no cluster made. */
  measureIn(font: string, text = 'H'): TextMetrics {
    return this.measure(
      { font, lang: 'inherit', direction: 'ltr', clusters: new Map(), square: false },
      text,
    );
  }

  /** `variant` is as in src/base/text_host.h. */
  private styleFor(pointer: Pointer, variant: number, direction: CanvasDirection): TextStyle {
    const { families = '', weight = 400 } = this.fonts.get(pointer) ?? {};
    this.language ??= globalThis.document?.documentElement.lang || navigator.language;
    const lang = variant & 4 ? 'ja' : this.language;
    const key = [direction, lang, variant, weight, families].join();
    let style = this.styles.get(key);
    if (!style) {
      const face = `${variant & 2 ? 'italic ' : ''}${variant & 1 ? Math.max(weight, 700) : weight}`;
      const font = `${face} ${this.nominalSize}px ${families}${families && ', '}${lastResort(lang)}`;
      // A user's font may be of any design, and italics lean out of their squares.
      const square = families || variant & 2 ? false : undefined;
      style = { font, lang, direction, clusters: new Map(), square };
      this.styles.set(key, style);
    }
    return style;
  }

  private widthOf(style: TextStyle, text: string): number {
    return this.measure(style, text).width / this.nominalSize;
  }

  /** Shares a word's width between its clusters, for the caret and for lines that cut it. */
  private advancesOf(style: TextStyle, marks: number[], text: string, width: number): number[] {
    let [start, taken, before] = [0, 0, text.startsWith(joiner) ? joiner : ''];
    const advances = marks.map(() => 0);
    for (const [index, mark] of marks.entries()) {
      if (index && !(mark & continuesBit)) {
        const part = before + joinerBetween(characterOf(marks[start] as number), characterOf(mark));
        const reached = Math.min(Math.max(this.widthOf(style, part), taken), width);
        advances[start] = reached - taken;
        [start, taken] = [index, reached];
      }
      before += characterOf(mark);
    }
    advances[start] = width - taken;
    return advances;
  }

  private extentOf(style: TextStyle, marks: number[], text: string): Extent {
    const box = this.measure(style, text);
    const ink = [
      -box.actualBoundingBoxLeft,
      -box.actualBoundingBoxAscent,
      box.actualBoundingBoxRight,
      box.actualBoundingBoxDescent,
    ].map((side) => side / this.nominalSize);
    return { advances: this.advancesOf(style, marks, text, box.width / this.nominalSize), ink };
  }

  /** `before` and `after` are the codes on either side of it. */
  find(font: Pointer, variant: number, marks: number[], before: number, after: number): Cluster {
    const style = this.styleFor(font, variant, ((marks[0] ?? 0) >> levelShift) & 1 ? 'rtl' : 'ltr');
    const letters = marks.map(characterOf);
    const last = letters[marks.findLastIndex((mark) => !(mark & continuesBit))] ?? '';
    const text =
      joinerBetween(characterOf(before), letters[0] ?? '') +
      letters.join('') +
      joinerBetween(last, characterOf(after));
    let cluster = style.clusters.get(text);
    if (!cluster) {
      this.onNew(font, style.font, text);
      const isSquare = isFullBuild && ideograph.test(text);
      if (isSquare) style.square ??= squareOf((probe) => this.extentOf(style, [0], probe));
      const { advances, ink } = (isSquare && style.square) || this.extentOf(style, marks, text);
      const id = this.all.length * 2 + (emoji.test(text) ? 3 : 2);
      cluster = { id, text, style, advances, ink };
      style.clusters.set(text, cluster);
      this.all.push(cluster);
    }
    return cluster;
  }

  byId(id: number): Cluster {
    return this.all[(id >> 1) - 1] as Cluster;
  }

  /** In ems. A large change means a ligature, which the two would not be drawn as. */
  kerning(leftId: number, rightId: number): number {
    const [left, right] = [this.byId(leftId), this.byId(rightId)];
    const apart = (left.advances[0] as number) + (right.advances[0] as number);
    const change = this.widthOf(left.style, left.text + right.text) - apart;
    return Math.abs(change) < apart / 4 ? change : 0;
  }

  /** In whole pixels. Antialiasing, and a scaled outline's rounding, reach a little past the ink. */
  box(id: number, size: number): number[] {
    const { ink } = this.byId(id);
    const margin = ink[0] === ink[2] ? 0 : 0.5 + size / this.nominalSize / 2;
    return ink.map((side, index) =>
      index < 2 ? Math.floor(side * size - margin) : Math.ceil(side * size + margin),
    );
  }

  /** Draws a strip of clusters at the top-left of a canvas that is at least as large as asked. */
  draw(images: ClusterImage[], stripWidth: number, stripHeight: number): Context {
    const scratch = this.scratchFor(stripWidth, stripHeight);
    scratch.context.clearRect(0, 0, scratch.context.canvas.width, scratch.context.canvas.height);
    const ready = (id: number) => withStyle(scratch, this.byId(id).style);
    const alone = isFullBuild ? drawRuns(this, images, ready) : images;
    for (const { id, size, penX, penY, left, width, height } of alone) {
      const context = ready(id);
      const scale = size / this.nominalSize;
      context.save();
      // Ink that the browser did not report must not reach a neighbour.
      context.beginPath();
      context.rect(left, 0, width, height);
      context.clip();
      context.setTransform(scale, 0, 0, scale, left + penX, penY);
      context.fillText(this.byId(id).text, 0, 0);
      context.restore();
    }
    return scratch.context;
  }
}
