/** The reward sequence: one timeline, which a tap skips to its end. */
import { find } from '../find.js';
import { rewardScreen } from './reward-screen.js';

const gold = 500;

/**
 * @param {import('tenter').UI} ui
 * @param {import('tenter').UINode} root
 * @param {ReturnType<typeof import('./purse.js').addPurse>} purse
 */
export async function showReward(ui, root, purse) {
  const screen = root.add(rewardScreen(purse.icon, gold));
  const part = (/** @type {string} */ name) => find(screen, name);
  const cards = part('Cards').children;
  const shines = cards.map((card) => find(card, 'Shine'));
  const { particles } = part('Coins');
  const unseen = { canvasGroup: { alpha: 0 } };
  const before = purse.gold;
  purse.gold += gold;

  const sequence = ui
    .timeline()
    .to(screen, {}, { from: unseen })
    .to(part('Title'), {}, { from: { ...unseen, localScale: [2, 2] }, ease: 'outBack' })
    .to(part('Glow'), {}, { from: { ...unseen, localScale: [0, 0] }, duration: 0.9, at: '<' })
    .to(cards, {}, { from: { ...unseen, offset: [0, -70] }, stagger: 0.18, at: '<0.2' })
    .to(shines, { offset: [260, 0] }, { duration: 0.6, ease: 'inOutSine', stagger: 0.12 })
    .to(part('Gold'), {}, { from: unseen, at: '-=0.4' })
    .call(() => particles.emit(28))
    .value(before, purse.gold, { duration: 0.7, onUpdate: purse.show, at: '+=0.5' });
  const skip = () => {
    sequence.finish();
    particles.clear();
  };
  const stops = [screen.on('click', skip), screen.on('cancel', skip)];
  await sequence;

  for (const stop of stops) stop();
  part('Prompt').text.text = 'Tap to go on';
  const close = () => screen.exit();
  screen.set({ on: { click: close, cancel: close } });
}
