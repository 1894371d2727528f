/** Describes the sprite or texture that a reference means. */
import { aScale } from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import type { SpriteDescription, Vector4 } from '../index.js';
import { memoize } from './attempts.js';
import type { Copies } from './copies.js';
import { readImage } from './images.js';
import { stemOf } from './names.js';
import type { AssetReference, Field, UnityObject } from './objects.js';
import type { Project } from './project.js';
import { builtInSprites, standInPixelsPerUnit, standIns } from './stand-ins.js';

type Named = [name: string, description: SpriteDescription];

interface Size {
  width: number;
  height: number;
}

/** Where a sprite lies in its texture, as Unity saves it. */
interface Cut {
  name: string;
  rect?: Field;
  border?: Field;
  pixelsPerUnit?: number;
}

const sheetMode = 2;
const pointFilter = 0;
const firstSpriteId = 21300000;

const lengths = (field: Field, keys: string[]): number[] =>
  keys.map((key) => Math.max(field.at(key).number() || 0, 0));

/** The texture may have been made smaller since it was cut. */
function rectOf(cut: Cut, path: string, { width, height }: Size): Vector4 {
  if (!cut.rect) return [0, 0, width, height];
  const [x = 0, y = 0, across = 0, up = 0] = lengths(cut.rect, ['x', 'y', 'width', 'height']);
  const rect = [x, y, Math.min(across, width - x), Math.min(up, height - y)] as const;
  if (rect[2] >= 1 && rect[3] >= 1) return rect;
  throw new TenterError(`the sprite ${cut.name} lies outside ${path}; slice the sheet again`);
}

/** Opposite borders that overlap are shrunk to meet. */
function borderOf(cut: Cut, [, , width, height]: Vector4): Vector4 {
  const [left = 0, bottom = 0, right = 0, top = 0] = cut.border
    ? lengths(cut.border, [...'xyzw'])
    : [];
  const fit = (side: number, both: number, size: number) =>
    both > size ? Math.floor((side * size) / both) : side;
  const [across, up] = [left + right, bottom + top];
  return [
    fit(left, across, width),
    fit(bottom, up, height),
    fit(right, across, width),
    fit(top, up, height),
  ];
}

/** Unity's versions have had four ways to give a sheet's sprites their ids. */
function spritesOfSheet(importer: UnityObject): Map<string, Field> {
  const sprites = importer.get('spriteSheet.sprites').list;
  const byName = new Map(sprites.map((sprite) => [sprite.at('name').text, sprite]));
  const named = [
    ...importer.get('fileIDToRecycleName').entries.map(([id, name]) => [id, name.text]),
    ...importer
      .get('internalIDToNameTable')
      .list.map((row) => [row.at('first').at('213').text, row.at('second').text]),
    ...importer.get('spriteSheet.nameFileIdTable').entries.map(([name, id]) => [id.text, name]),
  ];
  const byId = new Map<string, Field>();
  for (const [id = '', name = ''] of named) {
    const sprite = byName.get(name);
    if (sprite) byId.set(id, sprite);
  }
  for (const [index, sprite] of sprites.entries()) {
    if (!named.length) byId.set(`${firstSpriteId + 2 * index}`, sprite);
    byId.set(sprite.at('internalID').text, sprite);
  }
  return byId;
}

export class Sprites {
  private readonly sheetOf = memoize(spritesOfSheet);

  constructor(
    private readonly project: Project,
    private readonly copies: Copies,
  ) {}

  private readonly imageAt = memoize((path: string) => readImage(path, this.project.media(path)));

  private describe(path: string, cut: Cut): Named {
    const [image, importer] = [this.imageAt(path), this.project.importer(path)];
    const rect = rectOf(cut, path, image);
    const border = borderOf(cut, rect);
    const { pixelsPerUnit = 100 } = cut;
    const description: SpriteDescription = {
      src: this.copies.add('sprites', image.name, () => image.content),
      ...((rect[2] < image.width || rect[3] < image.height) && { rect }),
      ...(border.some(Boolean) && { border }),
      ...(pixelsPerUnit !== 100 && aScale.test(pixelsPerUnit) && { pixelsPerUnit }),
      ...(importer.get('textureSettings.filterMode').number(1) === pointFilter && {
        filterMode: 'point',
      }),
      ...(importer.get('mipmaps.enableMipMap').flag() && { mipmaps: true }),
    };
    return [cut.name || stemOf(path), description];
  }

  private standIn(fileId: string): Named {
    const standIn = standIns.get(fileId);
    if (!standIn) throw new TenterError(`Unity's built-in sprite ${fileId} has no stand-in`);
    const { name, border, draw } = standIn;
    const description: SpriteDescription = {
      src: this.copies.add('sprites', `built-in/${name}.png`, draw),
      ...(border && { border: [border, border, border, border] }),
      pixelsPerUnit: standInPixelsPerUnit,
    };
    return [name, description];
  }

  /** A sprite that a tool saved as a file of its own. */
  private spriteAsset(reference: AssetReference): Named {
    const sprite = this.project.object(reference, 'sprite');
    const path = this.project.pathOf(sprite.get('m_RD.texture').asset?.guid ?? '', 'texture');
    return this.describe(path, {
      name: sprite.get('m_Name').text,
      rect: sprite.get('m_Rect'),
      border: sprite.get('m_Border'),
      pixelsPerUnit: sprite.get('m_PixelsToUnits').number(100),
    });
  }

  sprite(reference: AssetReference): Named {
    const { guid, fileId } = reference;
    if (guid === builtInSprites) return this.standIn(fileId);
    const path = this.project.pathOf(guid, 'sprite');
    if (path.endsWith('.asset')) return this.spriteAsset(reference);
    const importer = this.project.importer(path);
    const pixelsPerUnit = importer.get('spritePixelsToUnits').number(100);
    if (importer.get('spriteMode').number() !== sheetMode) {
      return this.describe(path, {
        name: stemOf(path),
        border: importer.get('spriteBorder'),
        pixelsPerUnit,
      });
    }
    const sprite = this.sheetOf(importer).get(fileId);
    if (!sprite) throw new TenterError(`${path} has no sprite with the id ${fileId}`);
    const [name, rect, border] = [sprite.at('name').text, sprite.at('rect'), sprite.at('border')];
    return this.describe(path, { name, rect, border, pixelsPerUnit });
  }

  /** A part of a texture that something other than its `.meta` marks out. */
  part(guid: string, name: string, rect: Field): Named {
    return this.describe(this.project.pathOf(guid, 'texture'), { name, rect });
  }

  texture({ guid, fileId }: AssetReference): Named {
    // A built-in texture's id is one less than its sprite's.
    if (guid === builtInSprites) return this.standIn(`${Number(fileId) + 1}`);
    const path = this.project.pathOf(guid, 'texture');
    if (/\.renderTexture$/i.test(path)) {
      throw new TenterError(
        `${path} is drawn at run time; assign a canvas or video to rawImage.texture`,
      );
    }
    const [name, description] = this.describe(path, { name: stemOf(path) });
    const wrapMode = this.project
      .importer(path)
      .get('textureSettings.wrapU', 'textureSettings.wrapMode');
    // -1 is Unity's default, which repeats.
    return [name, wrapMode.number(1) <= 0 ? { ...description, wrapMode: 'repeat' } : description];
  }
}
