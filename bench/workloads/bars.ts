/** Health bars, each a world-space canvas, under a camera that circles them. One fill in 20 changes. */
import { Matrix4, PerspectiveCamera } from 'three';
import { display } from '../display.ts';
import { times, type Workload } from '../page/workload.ts';

const bar = { anchorMin: [0, 0], anchorMax: [1, 1], sizeDelta: [-4, -4] } as const;

const circling =
  (barsMove: boolean) =>
  (count: number): Workload => ({
    tenter({ ui, root: stage }) {
      const bars = times(count, () => {
        const root = stage.add({
          canvas: { renderMode: 'worldSpace', faceCamera: true },
          sizeDelta: [100, 16],
          localScale: [0.02, 0.02],
          image: { sprite: 'panel', type: 'sliced' },
        });
        root.parent = null;
        const { image } = root.add({
          ...bar,
          image: { sprite: 'bar', color: '#50e060', type: 'filled', fillMethod: 'horizontal' },
        });
        return { root, image };
      });
      const matrix = new Matrix4();
      const place = (frame: number) => {
        const sway = Math.sin(frame / 20);
        bars.forEach(({ root }, index) => {
          const [x, z] = [(index % 40) - 19.5, Math.floor(index / 40) - 12];
          matrix.makeTranslation(x * 1.5 + sway * ((index % 3) - 1), 0, z * 2 + sway);
          ui.setWorldMatrix(root, matrix.elements);
        });
      };
      place(0);
      const camera = new PerspectiveCamera(60, display.width / display.height, 1, 500);
      const matrices = {
        view: camera.matrixWorldInverse.elements,
        projection: camera.projectionMatrix.elements,
      };
      return {
        change(frame) {
          camera.position.set(60 * Math.sin(frame / 200), 45, 60 * Math.cos(frame / 200));
          camera.lookAt(0, 0, 0);
          camera.updateMatrixWorld();
          ui.setCamera(matrices);
          if (barsMove) place(frame);
          for (let index = 7; index < count; index += 20) {
            const image = bars[index]?.image;
            if (image) image.fillAmount = (((index + frame) % 100) + 1) / 100;
          }
        },
      };
    },
  });

export const bars = circling(false);

/** The same, with every bar moving too. */
export const movingBars = circling(true);
