/** A panel of hud's cells that changes as a whole. */
import { Container } from 'pixi.js';
import type { UINode } from 'tenter';
import { display } from '../display.ts';
import type { PixiStage } from '../page/pixi-stage.ts';
import type { TenterStage } from '../page/tenter-stage.ts';
import type { Workload } from '../page/workload.ts';
import { buildPixiCells, buildTenterCells, nodesInCell } from '../workloads/hud.ts';

const height = 280;
const canvas = document.querySelector('canvas') as HTMLCanvasElement;

const shareAt = (frame: number) => 0.6 + ((frame * 7) % 50) / 128;
const widthAt = (frame: number) => Math.round((display.width * shareAt(frame)) / 2) * 2;

function panelCase(
  tenter: (panel: UINode, frame: number, stage: TenterStage) => void,
  pixi: (panel: Container, frame: number, stage: PixiStage) => void,
) {
  return (nodes: number): Workload => ({
    tenter(stage) {
      stage.root.set({
        canvasScaler: {
          uiScaleMode: 'scaleWithScreenSize',
          referenceResolution: [display.width, display.height],
        },
      });
      const panel = stage.root.add({ sizeDelta: [display.width, height], canvasGroup: {} });
      buildTenterCells({ ...stage, root: panel }, nodes / nodesInCell);
      return { change: (frame) => tenter(panel, frame, stage) };
    },

    pixi(stage) {
      // A render group is moved, turned and faded by uniforms alone.
      const panel = stage.root.addChild(new Container({ isRenderGroup: true }));
      panel.pivot.set(display.width / 2, height / 2);
      panel.position.set(display.width / 2, display.height / 2);
      buildPixiCells({ ...stage, root: panel }, nodes / nodesInCell);
      return { change: (frame) => pixi(panel, frame, stage) };
    },
  });
}

export const fade = panelCase(
  ({ canvasGroup }, frame) => {
    if (canvasGroup) canvasGroup.alpha = shareAt(frame);
  },
  (panel, frame) => {
    panel.alpha = shareAt(frame);
  },
);

export const slide = panelCase(
  (panel, frame) => panel.setAnchoredPosition(0, (frame * 3) % 200),
  (panel, frame) => panel.position.set(panel.x, display.height / 2 - ((frame * 3) % 200)),
);

export const scale = panelCase(
  (panel, frame) => panel.setLocalScale(shareAt(frame), shareAt(frame)),
  (panel, frame) => panel.scale.set(shareAt(frame)),
);

export const rotate = panelCase(
  (panel, frame) => {
    panel.rotation = shareAt(frame) * 20;
  },
  (panel, frame) => {
    panel.angle = -shareAt(frame) * 20;
  },
);

// Each has the page laid out, as it would be before a resize is reported.
export const resize = panelCase(
  (_, frame, { ui }) => {
    canvas.style.width = `${widthAt(frame)}px`;
    ui.forceUpdate();
  },
  (panel, frame, stage) => {
    canvas.style.width = `${widthAt(frame)}px`;
    const width = canvas.clientWidth;
    stage.resize(width);
    panel.x = width / 2;
    panel.scale.set(width / display.width);
  },
);
