/**
 * A HUD of 40 cells in a context that a host has just cleared, with every fill changing. It is
 * small, so that what is timed is the cost of sharing.
 */
import type { Workload } from '../page/workload.ts';
import { buildTenterCells } from './hud.ts';

const sharing = (watchState: boolean): Workload => ({
  sharing: { watchState },
  tenter(stage) {
    const fills = buildTenterCells(stage, 40).flatMap((cell) => cell.find('Health')?.image ?? []);
    return {
      change(frame) {
        for (const fill of fills) fill.fillAmount = ((frame % 100) + 1) / 100;
      },
    };
  },
});

export const shared = sharing(true);

/** The same, asking the browser for the host's state in each frame. */
export const sharedUnwatched = sharing(false);
