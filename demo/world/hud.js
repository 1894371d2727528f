/** The overlay: the game's own portrait and bars, a tally and a hint. */
import { label, panel } from 'tenter/widgets';
import { find } from '../find.js';
import { fetchText } from '../shell/dom.js';
import { spritesNamed } from '../sprites.js';

/** @param {import('tenter').UI} ui */
export async function addHud(ui) {
  const [, { children: panels }] = JSON.parse(await fetchText('hud.json')).root.children;
  const [player] = panels;
  const tally = label({ name: 'Tally', text: 'Golems felled: 0', color: '#f0cf86' });
  const hint = label({ text: 'Drag to look round. Press a golem to strike it.', fontSize: 14 });
  const plate = {
    padding: { left: 16, right: 16, top: 9, bottom: 9 },
    roundedRect: { color: '#14111cdd' },
  };
  const root = await ui.load({
    version: 1,
    sprites: spritesNamed(['bar', 'portrait', 'ring']),
    root: {
      name: 'HUD',
      children: [
        {
          name: 'SafeArea',
          safeArea: {},
          children: [
            player,
            panel({
              name: 'Status',
              ...plate,
              place: 'bottomRight',
              margin: 16,
              align: 'center',
              gap: 4,
              children: [tally, hint],
            }),
          ],
        },
      ],
    },
  });
  let kills = 0;
  return {
    root,
    countKill() {
      find(root, 'SafeArea/Status/Tally').text.text = `Golems felled: ${++kills}`;
    },
  };
}
