import { createUI } from 'tenter';
import { button, label, panel, setTheme } from 'tenter/widgets';
import { find } from '../find.js';
import { select } from '../shell/dom.js';
import { sprites } from '../sprites.js';
import { themes } from '../themes.js';
import { addJoystick } from './joystick.js';
import { addMap, walk } from './map.js';
import { addPurse } from './purse.js';
import { showReward } from './reward.js';

export async function start() {
  const ui = await createUI({ canvas: select('canvas', HTMLCanvasElement) });
  const { backdrop: _, ...used } = sprites;
  const root = await ui.load({ version: 1, sprites: used, root: { name: 'Canvas' } });
  setTheme({ ...themes.Dusk, minTargetSize: 44 });

  const map = addMap(root);
  const hud = root.add({ name: 'HUD', safeArea: {} });
  addJoystick(ui, hud, (x, y) => walk(map, x, y));
  const purse = addPurse(hud);
  hud.add(
    panel({
      name: 'Hint',
      place: 'topLeft',
      margin: 12,
      width: 212,
      padding: 12,
      children: [
        label({ text: 'Pinch the map, or hold Ctrl and scroll. The stick walks.', fontSize: 14 }),
      ],
    }),
  );
  const open = () => void showReward(ui, root, purse);
  hud.add(
    button({
      name: 'Open',
      text: 'Open the treasure',
      variant: 'primary',
      place: 'bottomRight',
      margin: { right: 16, bottom: 24 },
      height: 52,
      onClick: open,
    }),
  );
  find(map, 'World/Treasure').on('click', open);
  return { ui, root, purse };
}
