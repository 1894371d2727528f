/** A frame that holds one library, since loading @pixi/layout changes every Pixi container. */
import { display } from '../display.ts';
import type { Player } from '../page/player.ts';
import type { RemotePlayer } from '../timing.ts';

export interface Stage {
  benchmark: Window['benchmark'];
  /** It throws if the context was lost, since the figures would then mean nothing. */
  check(): void;
  close(): void;
}

export async function openStage(): Promise<Stage> {
  const frame = document.createElement('iframe');
  frame.src = '../index.html';
  frame.style.width = `${display.width}px`;
  frame.style.height = `${display.height}px`;
  document.querySelector('#stages')?.append(frame);
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  const benchmark = frame.contentWindow?.benchmark;
  const canvas = frame.contentDocument?.querySelector('canvas');
  if (!benchmark || !canvas) throw new Error('The page that plays the scenes could not be loaded.');
  return {
    benchmark,
    check() {
      const gl = canvas.getContext('webgl2');
      if (!gl || gl.isContextLost()) throw new Error('the WebGL context was lost');
    },
    close() {
      // A phone allows few contexts, and may be slow to collect them.
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
      frame.remove();
    },
  };
}

export const asRemote = (player: Player): RemotePlayer => ({
  evaluate: async (call, turn) => call(player, turn),
});
