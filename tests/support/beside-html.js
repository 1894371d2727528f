// Draws a scene and the same thing in HTML, and compares screenshots of the two.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { withKit } from './browser.js';

/**
 * `describe(kit)` runs in the page, and gives `children`, `html` and the settings of `kit.show`.
 * Each side is `size` pixels square, over `background`.
 */
export const besideHtml = (describe, { size = 200, background = '#888' } = {}) =>
  withKit(async (page) => {
    const stats = await page.evaluate(`(async () => {
      const { children, html, ...settings } = (${describe})(kit);
      const { ui } = await kit.show(children, { width: ${size}, height: ${size}, ...settings });
      document.body.style.cssText = 'margin: 0; background: ${background}';
      const twin = document.body.appendChild(document.createElement('div'));
      twin.style.cssText = 'position: absolute; top: 0; left: ${size}px; width: ${size}px; height: ${size}px; overflow: hidden; display: grid; place-items: center';
      twin.innerHTML = html;
      for (const child of twin.children) child.style.gridArea = '1 / 1';
      await Promise.all([...twin.querySelectorAll('img')].map((image) => image.decode()));
      await kit.animationFrames(2);
      return ui.stats;
    })()`);
    const file = await page.screenshot({ clip: { x: 0, y: 0, width: size * 2, height: size } });
    if (process.env.TENTER_SCREENSHOTS) {
      writeFileSync(`${process.env.TENTER_SCREENSHOTS}/${Date.now()}.png`, file);
    }
    const { data } = PNG.sync.read(Buffer.from(file));
    const at = (x, y) => [...data.subarray((y * size * 2 + x) * 4).subarray(0, 3)];
    /** How many pixels differ by more than that in some channel. */
    const differences = (levels) => {
      let count = 0;
      for (let index = 0; index < size * size; index++) {
        const [x, y] = [index % size, Math.floor(index / size)];
        const theirs = at(x + size, y);
        count += at(x, y).some((value, channel) => Math.abs(value - theirs[channel]) > levels);
      }
      return count;
    };
    return { stats, differences, at };
  });
