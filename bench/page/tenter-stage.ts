/** Starts Tenter as any page would. */
import { createUI, type SpriteDescription, type UI, type UINode } from 'tenter';
import { display } from '../display.ts';
import { paintSheet, panelBorder, spriteLeft, spriteNames, spriteSize } from './sheet.ts';
import type { Workload } from './workload.ts';

export interface TenterStage {
  ui: UI;
  root: UINode;
  draw(): void;
}

function describeSprites(): Record<string, SpriteDescription> {
  const src = paintSheet().toDataURL();
  const entries = spriteNames.map((name): [string, SpriteDescription] => {
    const edge = name === 'panel' ? panelBorder : 0;
    return [
      name,
      {
        src,
        rect: [spriteLeft(name), 0, spriteSize, spriteSize],
        border: [edge, edge, edge, edge],
      },
    ];
  });
  return Object.fromEntries(entries);
}

export async function startTenter(
  canvas: HTMLCanvasElement,
  { sharing }: Workload,
): Promise<TenterStage> {
  const gl = sharing && Object.assign(canvas, display).getContext('webgl2', { antialias: false });
  const ui = await createUI(gl ? { gl, ...sharing } : { canvas, autoStart: false });
  const root = await ui.load({
    version: 1,
    sprites: describeSprites(),
    root: { name: 'Canvas', canvas: {} },
  });
  // On any screen, both libraries fill the same pixels.
  if (devicePixelRatio !== 1) root.set({ canvasScaler: { uiScaleMode: 'constantPixelSize' } });
  const draw = () => {
    gl?.clear(gl.COLOR_BUFFER_BIT);
    ui.frame(1 / 60);
  };
  return { ui, root, draw };
}
