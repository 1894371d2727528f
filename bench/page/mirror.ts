/** Watches the screen-reader mirror, which is all that sets a timer in a Tenter page. */
import type { UINode } from 'tenter';
import type { Clock } from './clock.ts';
import { emptyDraws } from './gl-calls.ts';
import { currentUI } from './libraries.ts';
import type { Player } from './player.ts';

export interface MirrorCost {
  /** In each second, with the style and layout that an update causes. */
  milliseconds: number;
  longest: number;
  elements: number;
}

/** Twice the longest gap between updates. */
const seconds = 4.2;

const elementCount = () => document.querySelectorAll('tenter-overlay > * *').length;
const hasText = (node: UINode): boolean =>
  node.active && (!!node.text?.text || node.children.some(hasText));

/** Waits for the mirror to show a scene that has text, and throws if it does not. */
async function check(): Promise<void> {
  if (!currentUI()?.roots.some(hasText)) return;
  const end = performance.now() + 3000 * seconds;
  while (!elementCount()) {
    if (performance.now() > end) throw new Error('The screen-reader mirror is not on.');
    await new Promise(requestAnimationFrame);
  }
}

export function watchMirror() {
  const { setTimeout } = window;
  let durations: number[] | undefined;
  window.setTimeout = ((callback: () => void, delay: number) =>
    setTimeout(() => {
      const start = performance.now();
      callback();
      if (!durations) return;
      document.body.getBoundingClientRect();
      durations.push(performance.now() - start);
    }, delay)) as typeof setTimeout;

  /** Plays one frame in each animation frame, and times what runs between them. */
  async function cost(player: Player, clock: Clock): Promise<MirrorCost> {
    const restoreDraws = emptyDraws();
    const taken: number[] = [];
    durations = taken;
    await player.pacedTimes({ frames: Infinity, milliseconds: 1000 * seconds, clock });
    durations = undefined;
    restoreDraws();
    if (!taken.length) throw new Error('The screen-reader mirror never ran.');
    return {
      milliseconds: taken.reduce((sum, duration) => sum + duration) / seconds,
      longest: Math.max(...taken),
      elements: elementCount(),
    };
  }

  return { check, cost };
}
