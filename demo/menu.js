/** Opens the settings screen, from a button on the HUD and by Escape. */
import { button } from 'tenter/widgets';
import { arrange } from './arrange.js';
import { find } from './find.js';
import { createPreferences } from './preferences.js';
import { settings } from './settings.js';

/** @typedef {import('tenter').UINode} UINode */

/**
 * @param {import('tenter').UI} ui
 * @param {UINode} root
 */
export async function addMenu(ui, root) {
  // A root of its own keeps the screen at CSS size, and still under the finger that scales the HUD.
  const menus = await ui.load({ version: 1, root: { name: 'Menus' } });
  const open = () => menus.find('Settings') ?? menus.add(settings(preferences));

  // A widget keeps the theme that it was described in.
  const onTheme = () => {
    menus.find('Settings')?.destroy();
    ui.select(find(open(), 'Content/Card/Body/Tabs/Pages/Page/theme'));
  };

  find(root, 'SafeArea').add(
    button({
      name: 'Settings',
      text: 'Settings',
      place: 'bottomRight',
      margin: 24,
      width: 112,
      height: 46,
      theme: { fontSize: 17 },
      onClick: open,
    }),
  );
  const preferences = createPreferences(root, { setScale: arrange(root), onTheme });

  // While the screen is open it takes Escape, which then never gets here.
  addEventListener('keydown', ({ key, repeat }) => key === 'Escape' && !repeat && open());
  return menus;
}
