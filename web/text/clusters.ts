/** Measures and draws, with the browser's fonts, the characters and words that C cannot. */
import type { Pointer } from '../core/exports.js';
import { characterOf, continuesBit, levelShift } from './marks.js';

/**
 * Every cluster is set at this size and scaled. A font that changes its shapes with its size then has
 * one set of widths, and layout does not depend on the display.
 */
const nominalSize = 20;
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

interface Pen {
  font: string;
  lang: string;
  direction: CanvasDirection;
  clusters: Map<string, Cluster>;
}

export interface Cluster {
  id: number;
  text: string;
  pen: Pen;
  /** In ems: one for each code point. */
  advances: number[];
  /** In ems: left, top, right and bottom, with y down. */
  ink: number[];
}

export class Clusters {
  readonly fonts = new Map<Pointer, CssFont>();
  private readonly pens = new Map<string, Pen>();
  private readonly all: Cluster[] = [];
  /** By size, since uploading from a canvas costs in proportion to all of it. */
  private readonly contexts = new Map<number, { context: Context; pen?: Pen }>();

  private language: string | undefined;

  /** `onNew` is told of each cluster before it is first measured, with its CSS font. */
  constructor(private readonly onNew: (font: Pointer, css: string, text: string) => void) {}

  get count(): number {
    return this.all.length;
  }

  /** Every id becomes void. */
  clear(): void {
    this.language = undefined;
    this.pens.clear();
    this.contexts.clear();
    this.all.length = 0;
  }

  private contextFor(pen: Pen, width = 1, height = 1): Context {
    const [across, down] = [width, height].map((size) => 32 - Math.clz32((size - 1) | 31)) as [
      number,
      number,
    ];
    const held = this.contexts.get(across * 32 + down) ?? {
      context: new OffscreenCanvas(2 ** across, 2 ** down).getContext('2d', {
        willReadFrequently: true, // keeps it in memory, where the upload reads it
      }) as Context,
    };
    if (across + down <= 16) this.contexts.set(across * 32 + down, held);
    if (held.pen !== pen) {
      held.pen = pen;
      const { font, lang, direction } = pen;
      const settings = {
        fillStyle: '#fff',
        textAlign: 'left',
        textRendering: 'geometricPrecision',
      };
      Object.assign(held.context, { lang, font, direction }, settings);
    }
    return held.context;
  }

  /** For a font's own metrics, with no cluster made. */
  measureIn(font: string): TextMetrics {
    return this.contextFor({
      font,
      lang: 'inherit',
      direction: 'ltr',
      clusters: new Map(),
    }).measureText('H');
  }

  /** `variant` is as in src/base/text_host.h. */
  private penFor(pointer: Pointer, variant: number, direction: CanvasDirection): Pen {
    const { families = '', weight = 400 } = this.fonts.get(pointer) ?? {};
    this.language ??= globalThis.document?.documentElement.lang || navigator.language;
    const lang = variant & 4 ? 'ja' : this.language;
    const key = [direction, lang, variant, weight, families].join();
    let pen = this.pens.get(key);
    if (!pen) {
      const style = `${variant & 2 ? 'italic ' : ''}${variant & 1 ? Math.max(weight, 700) : weight}`;
      const font = `${style} ${nominalSize}px ${families}${families && ', '}${lastResort(lang)}`;
      pen = { font, lang, direction, clusters: new Map() };
      this.pens.set(key, pen);
    }
    return pen;
  }

  private widthOf(pen: Pen, text: string): number {
    return this.contextFor(pen).measureText(text).width / nominalSize;
  }

  /** Shares a word's width between its clusters, for the caret and for lines that cut it. */
  private advancesOf(pen: Pen, marks: number[], text: string, width: number): number[] {
    let [start, taken, before] = [0, 0, text.startsWith(joiner) ? joiner : ''];
    const advances = marks.map(() => 0);
    for (const [index, mark] of marks.entries()) {
      if (index && !(mark & continuesBit)) {
        const part = before + joinerBetween(characterOf(marks[start] as number), characterOf(mark));
        const reached = Math.min(Math.max(this.widthOf(pen, part), taken), width);
        advances[start] = reached - taken;
        [start, taken] = [index, reached];
      }
      before += characterOf(mark);
    }
    advances[start] = width - taken;
    return advances;
  }

  /** `before` and `after` are the codes on either side of it. */
  find(font: Pointer, variant: number, marks: number[], before: number, after: number): Cluster {
    const pen = this.penFor(font, variant, ((marks[0] ?? 0) >> levelShift) & 1 ? 'rtl' : 'ltr');
    const letters = marks.map(characterOf);
    const last = letters[marks.findLastIndex((mark) => !(mark & continuesBit))] ?? '';
    const text =
      joinerBetween(characterOf(before), letters[0] ?? '') +
      letters.join('') +
      joinerBetween(last, characterOf(after));
    let cluster = pen.clusters.get(text);
    if (!cluster) {
      this.onNew(font, pen.font, text);
      const box = this.contextFor(pen).measureText(text);
      const ink = [
        -box.actualBoundingBoxLeft,
        -box.actualBoundingBoxAscent,
        box.actualBoundingBoxRight,
        box.actualBoundingBoxDescent,
      ].map((side) => side / nominalSize);
      const id = this.all.length * 2 + (emoji.test(text) ? 3 : 2);
      const advances = this.advancesOf(pen, marks, text, box.width / nominalSize);
      cluster = { id, text, pen, advances, ink };
      pen.clusters.set(text, cluster);
      this.all.push(cluster);
    }
    return cluster;
  }

  private byId(id: number): Cluster {
    return this.all[(id >> 1) - 1] as Cluster;
  }

  /** In ems. A large change means a ligature, which the two would not be drawn as. */
  kerning(leftId: number, rightId: number): number {
    const [left, right] = [this.byId(leftId), this.byId(rightId)];
    const apart = (left.advances[0] as number) + (right.advances[0] as number);
    const change = this.widthOf(left.pen, left.text + right.text) - apart;
    return Math.abs(change) < apart / 4 ? change : 0;
  }

  /** In whole pixels. Antialiasing, and a scaled outline's rounding, reach a little past the ink. */
  box(id: number, size: number): number[] {
    const { ink } = this.byId(id);
    const margin = ink[0] === ink[2] ? 0 : 0.5 + size / nominalSize / 2;
    return ink.map((side, index) =>
      index < 2 ? Math.floor(side * size - margin) : Math.ceil(side * size + margin),
    );
  }

  /** Draws it at the top-left of a canvas that is at least as large as asked. */
  draw(id: number, size: number, x: number, y: number, width: number, height: number): Context {
    const { pen, text } = this.byId(id);
    const context = this.contextFor(pen, width, height);
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(size / nominalSize, 0, 0, size / nominalSize, x, y);
    context.fillText(text, 0, 0);
    return context;
  }
}
