import { createUI } from 'tenter';
import { setTheme } from 'tenter/widgets';
import { find } from '../find.js';
import { keepMoving } from '../motion.js';
import { select } from '../shell/dom.js';
import { themes } from '../themes.js';
import { addAbilities } from './abilities.js';
import { animate } from './animate.js';
import { forFingers } from './apply.js';
import { addChat } from './chat.js';
import { addInventory } from './inventory.js';
import { onLanguage, translateLabels } from './language.js';
import { addMenu } from './menu.js';
import { makeScrollable } from './scrolling.js';

export async function start() {
  const canvas = select('canvas', HTMLCanvasElement);
  const ui = await createUI({ canvas });
  const root = await ui.load('hud.json');
  setTheme({ ...themes.Dusk, ...forFingers });
  // It picks a screen reader's voice.
  onLanguage(({ code }) => select('main', HTMLElement).setAttribute('lang', code));
  translateLabels(root);
  makeScrollable(find(root, 'SafeArea/Quests'), 'Quest log');
  addInventory(ui, root);
  addAbilities(ui, root);
  addChat(root);
  const menus = await addMenu(ui, root);
  keepMoving(ui, animate(root));
  return { ui, root, menus };
}
