/** Lists the atlas's pages, and reads them back from the GPU. */

import { TN_MOST_PAGES, TN_PAGE_SIZE } from '../generated/enums.js';
import { readRect } from '../generated/structs.js';
import type { Rect } from '../index.js';
import type { World } from '../scene/world.js';

// TN_PAGE_SIZE and TN_MOST_PAGES.
export const pageSize: number = TN_PAGE_SIZE;
export const mostPages: number = TN_MOST_PAGES;

export interface AtlasPage {
  /** What `readAtlasPage` takes. */
  index: number;
  /** The two never share a page. */
  holds: 'sprites' | 'glyphs';
  /** In texels from the page's top-left. */
  sprites: {
    /** The name that a scene gave it. */
    name: string;
    /** Where it lies on the page. */
    rect: Rect;
  }[];
}

export function atlasPages(world: World): AtlasPage[] {
  const pages = new Map<number, AtlasPage>();
  for (let index = 0; index < mostPages; index++) {
    if (world.exports.hasAtlasPage(index))
      pages.set(index, { index, holds: 'glyphs', sprites: [] });
  }
  for (const { kind, name, pointer } of world.libraries.assets.values()) {
    const page = kind === 'sprites' && pages.get(world.exports.describeSprite(pointer));
    if (!page) continue;
    page.holds = 'sprites';
    page.sprites.push({ name, rect: readRect(world) });
  }
  return [...pages.values()];
}

/** Null until the page has been drawn from. */
export function readPage(world: World, gl: WebGL2RenderingContext, page: number): ImageData | null {
  if (gl.isContextLost() || !world.exports.hasAtlasPage(page)) return null;
  const before = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  const image = world.exports.attachAtlasPage(page) ? new ImageData(pageSize, pageSize) : null;
  if (image) gl.readPixels(0, 0, pageSize, pageSize, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, before);
  gl.deleteFramebuffer(framebuffer);
  if (image) unpremultiply(image.data);
  return image;
}

function unpremultiply(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    for (let channel = at; alpha && alpha < 255 && channel < at + 3; channel++) {
      data[channel] = ((data[channel] as number) * 255) / alpha;
    }
  }
}
