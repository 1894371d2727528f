export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * Calls `advance` with the seconds so far, in every frame, unless the user prefers reduced motion.
 * @param {import('tenter').UI} ui
 * @param {(time: number) => void} advance
 */
export function keepMoving(ui, advance) {
  let time = 0;
  let stop = () => {};
  // Unsubscribing, unlike skipping the work, lets Tenter stop asking for frames.
  const followPreference = () => {
    stop();
    if (reducedMotion.matches) return;
    stop = ui.on('willRender', (dt) => {
      time += dt;
      advance(time);
    });
  };
  reducedMotion.addEventListener('change', followPreference);
  followPreference();
}
