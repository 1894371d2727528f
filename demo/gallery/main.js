import { createUI } from 'tenter';
import { column, contentOf, label, place, scrollView, setTheme } from 'tenter/widgets';
import { find } from '../find.js';
import { keepMoving } from '../motion.js';
import { select } from '../shell/dom.js';
import { sprites } from '../sprites.js';
import { themes } from '../themes.js';
import { blending } from './blending.js';
import { effects } from './effects.js';
import { defineExtensions, extensions } from './extensions.js';
import { images } from './images.js';
import { layers } from './layers.js';
import { masks } from './masks.js';
import { scripts } from './scripts.js';
import { text } from './text.js';
import { touch } from './touch.js';

const sections = {
  Images: images,
  Masks: masks,
  Blending: blending,
  Layers: layers,
  Effects: effects,
  Text: text,
  Scripts: scripts,
  Touch: touch,
  Extensions: extensions,
};

const card = { leastWidth: 270, height: 216, captionHeight: 58, gap: 16 };
const widest = 1240;

/**
 * @param {import('./exhibit.js').Exhibit} exhibit
 * @returns {import('tenter').NodeDescription}
 */
const cardOf = ({ title, note, children }) => ({
  name: title,
  roundedRect: { color: '#16131f', cornerRadius: 10, borderWidth: 1, borderColor: '#2f2940' },
  children: [
    {
      name: 'Stage',
      ...place('stretch', { margin: { left: 1, right: 1, top: 1, bottom: card.captionHeight } }),
      roundedRect: {
        color: '#2b2443',
        gradient: true,
        gradientColor: '#1c1730',
        cornerRadius: [9, 9, 0, 0],
      },
      children,
    },
    column({
      name: 'Caption',
      place: 'stretchBottom',
      height: card.captionHeight,
      padding: { left: 14, right: 8 },
      gap: 3,
      justify: 'center',
      children: [label({ text: title }), label({ text: note, variant: 'muted', fontSize: 13 })],
    }),
  ],
});

/**
 * Shares the width among as many columns as fit.
 * @param {import('tenter').UINode} content
 * @param {number} width
 */
function fitColumns(content, width) {
  const margin = Math.max(Math.floor((width - widest) / 2), 20);
  const room = width - 2 * margin + card.gap;
  const columns = Math.max(Math.floor(room / (card.leastWidth + card.gap)), 1);
  content.verticalLayoutGroup.padding = { left: margin, right: margin, bottom: 32, top: 0 };
  for (const { gridLayoutGroup: grid } of content.children) {
    if (!grid) continue;
    grid.cellSize = [Math.floor(room / columns) - card.gap, card.height];
    grid.constraintCount = columns;
  }
}

export async function start() {
  const canvas = select('canvas', HTMLCanvasElement);
  const ui = await createUI({ canvas });
  const fonts = { serif: { family: 'Georgia, "Liberation Serif", serif' } };
  const root = await ui.load({ version: 1, sprites, fonts, root: { name: 'Canvas' } });
  setTheme(themes.Dusk);
  defineExtensions(ui);

  const children = Object.entries(sections).flatMap(([name, exhibits]) => [
    label({
      text: name,
      variant: 'title',
      color: '#f0cf86',
      height: 48,
      accessibility: { role: 'heading' },
    }),
    /** @type {import('tenter').NodeDescription} */ ({
      name,
      gridLayoutGroup: { spacing: [card.gap, card.gap], constraint: 'fixedColumnCount' },
      children: exhibits.map(cardOf),
    }),
  ]);
  const view = root.add(
    scrollView({
      name: 'Gallery',
      place: 'stretch',
      roundedRect: { color: '#0000', borderWidth: 0 },
      children,
    }),
  );
  const content = contentOf(view);
  fitColumns(content, canvas.clientWidth);
  new ResizeObserver(() => fitColumns(content, canvas.clientWidth)).observe(canvas);

  const moving = Object.entries(sections).flatMap(([name, exhibits]) =>
    exhibits.map(({ title, animate }) => ({
      animate,
      stage: find(content, `${name}/${title}/Stage`),
    })),
  );
  keepMoving(ui, (time) => {
    // A graphic that is culled has no depth.
    for (const { animate, stage } of moving) if (stage.absoluteDepth >= 0) animate?.(stage, time);
  });
  return { ui, root, content };
}
