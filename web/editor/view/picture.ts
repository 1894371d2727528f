/** Draws a sprite as a graphic would show it: upright, with its trimmed margins put back. */
import { urlOf } from '../../assets/declarations.js';
import type { SpriteDescription, Vector2 } from '../../index.js';
import type { Session } from '../model/session.js';

export interface Sprite {
  name: string;
  url: string;
  description: SpriteDescription;
  /** The keys that lead to its settings in the scene. */
  path: string[];
}

/** Those that the scene's own lists declare. */
export function spritesOf({ shown, ui }: Session): Sprite[] {
  const { libraries } = ui.world;
  const lists = (shown?.scene ?? {}) as Record<
    string,
    Record<string, { prefix?: string }> | undefined
  >;
  return libraries.names('sprites').flatMap((name) => {
    const asset = shown && libraries.find(shown.root.pointer, 'sprites', name);
    if (!asset) return [];
    const sheet = asset.sheet && lists.spriteSheets?.[asset.sheet.name];
    const frame = name.slice(sheet?.prefix?.length ?? 0);
    const path = sheet
      ? ['spriteSheets', `${asset.sheet?.name}`, 'frames', frame]
      : ['sprites', name];
    const sprite = {
      name,
      url: urlOf(asset).href,
      description: asset.description as SpriteDescription,
      path,
    };
    return sheet || lists.sprites?.[name] ? sprite : [];
  });
}

/** Gives the sprite's size in pixels. The canvas gets no side longer than `longest`. */
export async function drawSprite(
  canvas: HTMLCanvasElement,
  { url, description }: Sprite,
  longest: number,
): Promise<Vector2> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const { rect = [0, 0, image.width, image.height], trim = [0, 0, 0, 0], rotated } = description;
  const [x, y, across, up] = rect;
  const [width, height] = rotated ? [up, across] : [across, up];
  const size: Vector2 = [trim[0] + width + trim[2], trim[1] + height + trim[3]];
  const scale = Math.min(longest / Math.max(...size), 1);
  canvas.width = Math.ceil(size[0] * scale);
  canvas.height = Math.ceil(size[1] * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.scale(scale, scale);
  context.translate(trim[0], trim[3] + (rotated ? height : 0));
  if (rotated) context.rotate(-Math.PI / 2);
  context.drawImage(image, x, image.height - y - up, across, up, 0, 0, across, up);
  return size;
}
