import { imageDimensionsFromData } from 'image-dimensions';
import { errors, limits } from '../../properties/limits.js';
import { TenterError } from '../core/errors.js';
import { type File, showUrl } from '../core/files.js';

export interface Image {
  width: number;
  height: number;
  bitmap?: ImageBitmap;
}

/** The image, given a quarter turn anticlockwise. */
export function turnUpright({ width, height, bitmap }: Image): Image {
  const turned = { width: height, height: width };
  if (!bitmap) return turned;
  const canvas = new OffscreenCanvas(height, width);
  const context = canvas.getContext('2d');
  context?.setTransform(0, -1, 1, 0, 0, width);
  context?.drawImage(bitmap, 0, 0);
  return { ...turned, bitmap: canvas.transferToImageBitmap() };
}

/** A UI that draws nothing needs only the size, which is read from the header. */
export async function openImage(file: File, subject: string, decodes: boolean): Promise<Image> {
  const failure = (reason: string) => new TenterError(`${subject}: ${showUrl(file.url)} ${reason}`);
  const size = imageDimensionsFromData(file.bytes);
  if (!size?.width || !size.height) throw failure('is not a PNG, JPEG, WebP, GIF or AVIF image');
  if (Math.max(size.width, size.height) > limits.imageSize) throw failure(errors.imageTooLarge);
  if (!decodes) return size;
  const bitmap = await createImageBitmap(new Blob([file.bytes]), {
    premultiplyAlpha: 'premultiply',
    colorSpaceConversion: 'none',
  }).catch(() => {
    throw failure('is damaged, or in a format that this browser cannot decode');
  });
  return { width: bitmap.width, height: bitmap.height, bitmap };
}
