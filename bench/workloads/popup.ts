/** A panel of 2,000 graphics, with a clipped list inside, that scales and fades. */
import { Container, Graphics } from 'pixi.js';
import { display } from '../display.ts';
import { placed } from '../page/placed.ts';
import type { Workload } from '../page/workload.ts';
import { buildPixiCells, buildTenterCells } from './hud.ts';

const height = 280;
const list = { x: 0, y: 168, width: display.width, height: 100 };
const cells = { outside: 240, inList: 160 };

const shareAt = (frame: number) => 0.6 + ((frame * 7) % 50) / 128;

export const popup: Workload = {
  tenter(stage) {
    const panel = stage.root.add({ sizeDelta: [display.width, height], canvasGroup: {} });
    buildTenterCells({ ...stage, root: panel }, cells.outside);
    const viewport = panel.add({ ...placed(list), rectMask2D: {} });
    buildTenterCells({ ...stage, root: viewport }, cells.inList);
    const { canvasGroup } = panel;
    return {
      change(frame) {
        panel.setLocalScale(shareAt(frame), shareAt(frame));
        if (canvasGroup) canvasGroup.alpha = shareAt(frame);
      },
    };
  },

  pixi(stage) {
    // A render group is scaled and faded by uniforms alone.
    const panel = stage.root.addChild(new Container({ isRenderGroup: true }));
    panel.pivot.set(display.width / 2, height / 2);
    panel.position.set(display.width / 2, display.height / 2);
    buildPixiCells({ ...stage, root: panel }, cells.outside);
    const viewport = panel.addChild(new Container({ y: list.y }));
    viewport.mask = viewport.addChild(new Graphics().rect(0, 0, list.width, list.height).fill());
    buildPixiCells({ ...stage, root: viewport }, cells.inList);
    return {
      change(frame) {
        panel.scale.set(shareAt(frame));
        panel.alpha = shareAt(frame);
      },
    };
  },
};
