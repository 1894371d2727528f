/** A column of 50 rows of 11 columns of 2 rows of 3 images, all flexible, whose width changes. */
import { Container } from 'pixi.js';
import type { NodeDescription } from 'tenter';
import { display } from '../display.ts';
import type { PixiStage } from '../page/pixi-stage.ts';
import { placed } from '../page/placed.ts';
import { times, type Workload } from '../page/workload.ts';

const rowCount = 50;
const columnsInRow = 11;
const rowsInColumn = 2;
const colors = ['#e05050', '#50c060', '#5080f0'];
const columnGap = 6;
const imageGap = 2;

const widthAt = (frame: number) => display.width - ((frame * 13) % 400);

function tenterRow(): NodeDescription {
  const image = (color: string): NodeDescription => ({
    image: { sprite: 'bar', color },
    layoutElement: { preferredWidth: 0, preferredHeight: 0, flexibleWidth: 1, flexibleHeight: 1 },
  });
  const images = () => ({
    horizontalLayoutGroup: { spacing: imageGap },
    children: colors.map(image),
  });
  const column = () => ({ verticalLayoutGroup: {}, children: times(rowsInColumn, images) });
  return { horizontalLayoutGroup: { spacing: columnGap }, children: times(columnsInRow, column) };
}

// With a basis of 0, Yoga need not measure a child before it shares out the space.
const flexible = { flexGrow: 1, flexBasis: 0, width: 'auto', height: 'auto' } as const;

function pixiGroup(flexDirection: 'row' | 'column', gap: number, children: Container[]) {
  const group = new Container();
  group.layout = { ...flexible, flexDirection, gap };
  group.addChild(...children);
  return group;
}

function pixiRow(stage: PixiStage): Container {
  const image = (color: string) => {
    const sprite = stage.sprite('bar');
    sprite.tint = color;
    sprite.layout = flexible;
    return sprite;
  };
  const images = () => pixiGroup('row', imageGap, colors.map(image));
  const column = () => pixiGroup('column', 0, times(rowsInColumn, images));
  return pixiGroup('row', columnGap, times(columnsInRow, column));
}

export const relayout: Workload = {
  usesLayout: true,

  tenter({ root }, scale) {
    const column = root.add({
      ...placed({ x: 0, y: 0, ...display }),
      verticalLayoutGroup: {},
      children: times(rowCount * scale, tenterRow),
    });
    return { change: (frame) => column.setSizeDelta(widthAt(frame), display.height) };
  },

  pixi(stage) {
    const column = stage.root.addChild(new Container());
    column.layout = { ...display, flexDirection: 'column' };
    column.addChild(...times(rowCount, () => pixiRow(stage)));
    stage.layOut(column);
    return {
      change(frame) {
        column.layout = { width: widthAt(frame) };
        stage.layOut(column);
      },
    };
  },
};
