/** An image file, fetched and decoded once for all the sprites that are cut from it. */
import { errors, limits } from '../../properties/limits.js';
import { TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { showUrl } from '../core/files.js';
import type { World } from '../scene/world.js';
import type { Request } from './file-cache.js';
import { bitmapSize, mayHaveProfile, type Size, svgSize } from './image-size.js';
import { addTexture, paint } from './sprites.js';
import { Vectors } from './vectors.js';

export interface ImageFile extends Size {
  texture: Pointer;
  /** The same, given a quarter turn anticlockwise. It is made when it is first asked for. */
  turned?(): Pointer;
}

/** As an <img>, in which it runs no script and fetches nothing. */
async function decodeSvg(bytes: BlobPart): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** A UI that draws nothing needs only the size, which is read from the header. */
async function open(world: World, url: URL, request: Request): Promise<ImageFile> {
  const { lease } = request;
  const { bytes } = await world.loads.files.read(url, request);
  const place = `: ${showUrl(url)}`;
  const refuse = (reason: string): never => {
    throw new TenterError(`${place} ${reason}`);
  };
  const damaged = () => refuse('is damaged, or in a format that this browser cannot decode');
  const header = bitmapSize(bytes);
  let size = header ?? svgSize(bytes);
  if (!size || !(size.width > 0 && size.height > 0)) {
    return refuse('is not a PNG, JPEG, WebP, GIF, AVIF or SVG image');
  }
  if (Math.max(size.width, size.height) > limits.imageSize) refuse(errors.imageTooLarge);
  let bitmap: ImageBitmap | undefined;
  let svg: HTMLImageElement | undefined;
  if (world.draws && header) {
    const colorSpaceConversion = mayHaveProfile(bytes) ? 'default' : 'none';
    const options = { premultiplyAlpha: 'premultiply', colorSpaceConversion } as const;
    size = bitmap = await createImageBitmap(new Blob([bytes]), options).catch(damaged);
  } else if (world.draws) {
    svg = await decodeSvg(bytes).catch(damaged);
  }
  const { width, height } = size;
  const draw = (context: OffscreenCanvasRenderingContext2D) =>
    context.drawImage((svg ?? bitmap) as CanvasImageSource, 0, 0, width, height);
  const texture = addTexture(world, lease, size, place, svg ? paint(size, draw) : bitmap);
  if (svg && !lease.isOver) {
    world.pictures.vectors ??= new Vectors(world);
    world.pictures.vectors.add(texture, (context) => {
      context.translate(0, -height);
      draw(context);
    });
  }
  let turned = 0;
  const turn = (): Pointer => {
    const upright = { width: height, height: width };
    const drawTurned: typeof draw = (context) => {
      context.setTransform(0, -1, 1, 0, 0, width);
      draw(context);
    };
    const copy = world.draws ? paint(upright, drawTurned) : undefined;
    return addTexture(world, lease, upright, showUrl(url), copy);
  };
  return { width, height, texture, turned: () => (turned ||= turn()) };
}

export const openImage = (world: World, url: URL, subject: string, request: Request) =>
  world.loads.files.share(request, `image ${url}`, subject, (own) => open(world, url, own));
