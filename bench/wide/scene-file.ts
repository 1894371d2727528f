/** The life of a scene of hud's cells. Pixi has no scene files. */
import { Container } from 'pixi.js';
import type { UINode } from 'tenter';
import { display } from '../display.ts';
import { placed } from '../page/placed.ts';
import type { Animation, Workload } from '../page/workload.ts';
import { buildPixiCells, buildTenterCells, nodesInCell } from '../workloads/hud.ts';

/** The file is in memory, so that the time is not a server's. Its image is decoded each time. */
export const load = (nodes: number): Workload => ({
  tenter(stage) {
    buildTenterCells(stage, nodes / nodesInCell);
    const address = URL.createObjectURL(new Blob([JSON.stringify(stage.root)]));
    let root = stage.root;
    return {
      async load() {
        root = await stage.ui.load(address);
      },
      change() {},
      undo: () => root.destroy(),
    };
  },
});

export const toJSON = (nodes: number): Workload => ({
  tenter(stage) {
    buildTenterCells(stage, nodes / nodesInCell);
    return { change: () => stage.root.toJSON() };
  },
});

function destroying<Scene>(build: () => Scene, destroy: (scene: Scene) => void): Animation {
  let scene: Scene;
  return {
    change: () => destroy(scene),
    undo() {
      scene = build();
    },
  };
}

/** One cell stays, so that there is a picture to compare. */
export const destroy = (nodes: number): Workload => ({
  tenter(stage) {
    buildTenterCells(stage, 1);
    const build = () => {
      const root: UINode = stage.root.add(placed({ x: 0, y: 0, ...display }));
      buildTenterCells({ ...stage, root }, nodes / nodesInCell);
      return root;
    };
    return destroying(build, (root) => root.destroy());
  },

  pixi(stage) {
    buildPixiCells(stage, 1);
    const build = () => {
      const root = stage.root.addChild(new Container());
      buildPixiCells({ ...stage, root }, nodes / nodesInCell);
      return root;
    };
    return destroying(build, (root) => root.destroy({ children: true }));
  },
});
