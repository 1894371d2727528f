/** Checks an image file, and gives it in a form that browsers read. */
import { imageDimensionsFromData } from 'image-dimensions';
import { errors, limits } from '../../properties/limits.js';
import { TenterError } from '../core/errors.js';
import { readArtFile } from './art-files.js';
import { isWholeImage } from './image-damage.js';
import { encodePng } from './png.js';

export interface ImageFile {
  width: number;
  height: number;
  /** What its copy is named after. */
  name: string;
  content: Uint8Array | Promise<Uint8Array>;
}

const damaged = (path: string) =>
  new TenterError(`${path} is cut off or damaged; restore it, or export it again`);

function read(path: string, bytes: Uint8Array): ImageFile {
  const picture = readArtFile(path, bytes);
  const usual = picture ? undefined : imageDimensionsFromData(bytes);
  const { width = 0, height = 0 } = picture ?? usual ?? {};
  if (!width || !height || usual?.type === 'heic') {
    throw new TenterError(
      `${path} is not an image that browsers read; save it as PNG, and keep its .meta`,
    );
  }
  if (Math.max(width, height) > limits.imageSize)
    throw new TenterError(`${path} ${errors.imageTooLarge}`);
  if (picture)
    return {
      width,
      height,
      name: `${path}.png`,
      content: encodePng(width, height, picture.decode()),
    };
  if (!isWholeImage(bytes, usual?.type ?? '')) throw damaged(path);
  return { width, height, name: path, content: bytes };
}

export function readImage(path: string, bytes: Uint8Array): ImageFile {
  try {
    return read(path, bytes);
  } catch (error) {
    throw error instanceof RangeError ? damaged(path) : error;
  }
}
