import { BitmapText, Text, TextStyle } from 'pixi.js';
import { fontSize, pick, times, type Workload } from '../page/workload.ts';
import { pixiLabels, tenterLabels } from './labels.ts';

const words =
  'the old gate stands open and a cold wind carries smoke down from the hills beyond our camp'.split(
    ' ',
  );
const style = { fontFamily: 'Arimo', fontSize, fill: 0xffffff };

export function paragraphs(count: number): Workload {
  // Made beforehand, since joining the words would take longer than laying them out.
  const texts = times(289, (index) =>
    times(
      32,
      (place) =>
        words[pick(index + place * (place + Math.floor(index / words.length)), words.length)],
    ).join(' '),
  );
  const textAt = (index: number, frame: number) =>
    texts[(index + frame * count) % texts.length] as string;
  const grid = { count, width: 256, height: 72, textAt };
  return {
    tenter: (stage) => tenterLabels(stage, grid, { fontSize }),
    pixi(stage) {
      const wrapping = new TextStyle({ ...style, wordWrap: true, wordWrapWidth: grid.width });
      return pixiLabels(stage, grid, () => new BitmapText({ style: wrapping }));
    },
  };
}

export function rich(count: number): Workload {
  const grid = (open: string, close: string) => ({
    count,
    width: 256,
    height: 20,
    textAt: (index: number, frame: number) =>
      `<b>Player ${index}</b> hits for ${open}${pick(index + frame * count, 9000)}${close} <i>damage</i>`,
  });
  return {
    usesManyTextures: true,
    tenter: (stage) =>
      tenterLabels(stage, grid('<color=gold>', '</color>'), { fontSize, supportRichText: true }),
    // BitmapText has no tags.
    pixiText(stage) {
      const tagged = new TextStyle({
        ...style,
        tagStyles: {
          b: { fontWeight: 'bold' },
          i: { fontStyle: 'italic' },
          gold: { fill: 'gold' },
        },
      });
      return pixiLabels(stage, grid('<gold>', '</gold>'), () => new Text({ style: tagged }));
    },
  };
}
