/** Starts Pixi, with the tuning that every workload shares. */
import {
  BitmapFont,
  BitmapText,
  CanvasTextMetrics,
  Container,
  NineSliceSprite,
  Rectangle,
  Sprite,
  TextStyle,
  Texture,
  Ticker,
  WebGLRenderer,
} from 'pixi.js';
import { display } from '../display.ts';
import { loadFont } from './font.ts';
import {
  paintSheet,
  panelBorder,
  type SpriteName,
  spriteLeft,
  spriteNames,
  spriteSize,
} from './sheet.ts';
import { type Box, fontSize, type Workload } from './workload.ts';

export interface PixiStage {
  root: Container;
  draw(): void;
  /** Leaves it as it started, for the next workload. */
  clear(): void;
  resize(width: number): void;
  /** Automatic layout walks the whole scene every frame, so workloads ask for it when dirty. */
  layOut(container: Container): void;
  sprite(name: SpriteName, box?: Box): Sprite;
  panel(box: Box): NineSliceSprite;
  label(text: string, box: Box): BitmapText;
}

async function installFont(): Promise<TextStyle> {
  await loadFont();
  // Intl.Segmenter takes most of the time of a text change, and these labels do not need it.
  CanvasTextMetrics.graphemeSegmenter = (text) => [...text];
  const style = { fontFamily: 'Arimo', fontSize, fill: 0xffffff };
  // The default padding of 4 would more than double the pixels that a glyph fills.
  BitmapFont.install({ name: 'Arimo', style, chars: [[' ', '~']], padding: 1 });
  return new TextStyle(style);
}

function cutSheet(): Record<SpriteName, Texture> {
  const { source } = Texture.from(paintSheet());
  const entries = spriteNames.map((name) => {
    const frame = new Rectangle(spriteLeft(name), 0, spriteSize, spriteSize);
    return [name, new Texture({ source, frame })];
  });
  return Object.fromEntries(entries);
}

async function createRenderer(
  canvas: HTMLCanvasElement,
  { usesLayout, usesManyTextures }: Workload,
) {
  const layout = usesLayout ? await import('pixi-layout') : undefined;
  const renderer = new WebGLRenderer();
  await renderer.init({
    canvas,
    ...display,
    antialias: false,
    backgroundAlpha: 0,
    // No events, accessibility or collection of unused resources.
    skipExtensionImports: true,
    gcActive: false,
    // Nothing has an intrinsic size, so the throttled walk that measures those is put off for good.
    layout: { autoUpdate: false, throttle: 2 ** 30 },
  });
  // The batch shader branches over every texture that it may be given: here the sheet and the font.
  if (!usesManyTextures) renderer.limits.maxBatchableTextures = 2;
  // Tenter does not round to whole pixels, so Yoga is spared that pass.
  layout?.getYogaConfig().setPointScaleFactor(0);
  Ticker.system.stop();
  return renderer;
}

export async function startPixi(canvas: HTMLCanvasElement, workload: Workload): Promise<PixiStage> {
  if (workload.usesEvents) await import('pixi-events');
  const renderer = await createRenderer(canvas, workload);
  const style = await installFont();
  const textures = cutSheet();
  const root = new Container();
  return {
    root,
    draw: () => renderer.render(root),
    clear() {
      for (const child of root.removeChildren()) child.destroy({ children: true });
      renderer.resize(display.width, display.height);
    },
    resize: (width) => renderer.resize(width, display.height),
    layOut: (container) => renderer.layout.update(container),
    sprite(name, box) {
      const sprite = new Sprite(textures[name]);
      if (!box) return sprite;
      sprite.position.set(box.x, box.y);
      sprite.setSize(box.width, box.height);
      return sprite;
    },
    panel: ({ x, y, width, height }) =>
      new NineSliceSprite({
        texture: textures.panel,
        leftWidth: panelBorder,
        topHeight: panelBorder,
        rightWidth: panelBorder,
        bottomHeight: panelBorder,
        x,
        y,
        width,
        height,
      }),
    label: (text, { x, y }) => new BitmapText({ text, style, x, y }),
  };
}
