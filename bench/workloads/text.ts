/** Short labels, all changing. */
import { placed } from '../page/placed.ts';
import { fontSize, times, type Workload } from '../page/workload.ts';

const columns = 20;

const boxOf = (index: number) => ({
  x: (index % columns) * 64,
  y: Math.floor(index / columns) * 14,
  width: 62,
  height: 14,
});

const textAt = (index: number, frame: number) =>
  `HP ${10_000 + ((index * 7919 + frame * 1237) % 90_000)}`;

const rewriting = (labels: { text: string }[]) => ({
  change(frame: number) {
    labels.forEach((label, index) => {
      label.text = textAt(index, frame);
    });
  },
});

export const text = (count: number): Workload => ({
  tenter({ root }) {
    const nodes = times(count, (index) =>
      root.add({ ...placed(boxOf(index)), text: { text: textAt(index, 0), fontSize } }),
    );
    return rewriting(nodes.flatMap((node) => node.text ?? []));
  },

  pixi(stage) {
    return rewriting(
      times(count, (index) => stage.root.addChild(stage.label(textAt(index, 0), boxOf(index)))),
    );
  },
});
