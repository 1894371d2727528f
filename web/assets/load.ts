/** Fetches and makes the sprites and fonts of one load. */
import { TenterError } from '../core/errors.js';
import type { Made, Pointer } from '../core/exports.js';
import type { Assets, FontDescription, SpriteDescription } from '../scene/description.js';
import type { Asset, Sheet } from '../scene/libraries.js';
import type { World } from '../scene/world.js';
import { prepareFont } from '../text/fonts.js';
import { listAssets, listSheets, recipeOf, resolved, urlOf } from './declarations.js';
import { openImage } from './image-file.js';
import type { Lease } from './lease.js';
import type { Load } from './loads.js';
import { readSheet } from './sheet.js';
import { createSprite, flipped, none } from './sprites.js';

const subjectOf = ({ kind, name, sheet }: Asset, place: string): string =>
  `${place}${sheet ? `spriteSheets.${sheet.name}: ` : `${kind}.`}${name}`;

interface Source {
  /** The asset keeps them for as long as it lives. */
  files: Lease;
  texture?: Pointer;
  create(): Made;
}

/** Gives the asset its pointer, which the load holds. */
function make(world: World, load: Load, asset: Asset, subject: string, from: Source): void {
  const { loads } = world;
  if (load.lease.isOver) return;
  const recipe = recipeOf(asset, from.texture);
  const known = loads.made.get(recipe) ?? 0;
  world.exports.retain(known);
  asset.pointer = loads.files.own(load.lease, known || from.create(), subject);
  if (!known) loads.keep(recipe, asset.pointer, from.files);
}

async function loadFont(world: World, load: Load, asset: Asset, place: string): Promise<void> {
  const subject = subjectOf(asset, place);
  const font = asset.description as FontDescription;
  const urls: string[] = [];
  if (font.display !== 'swap') resolved(asset, subject, urls);
  const request = { lease: load.lease.child(), cache: load.cache };
  const making = prepareFont(font, subject, { world, request, base: asset.base });
  make(world, load, asset, subject, {
    files: request.lease,
    create: await load.track(urls, making),
  });
}

/** The sprites that are cut from one file. `sheets` hold the files that describe frames. */
async function loadSprites(
  world: World,
  load: Load,
  assets: [Asset, ...Asset[]],
  place: string,
  sheets: Map<Sheet | undefined, Lease>,
): Promise<void> {
  const files = load.lease.child();
  const sheet = sheets.get(assets[0].sheet);
  if (sheet) files.hold(sheet);
  const url = urlOf(assets[0]);
  const opening = openImage(world, url, subjectOf(assets[0], place), {
    lease: files,
    cache: load.cache,
  });
  const file = await load.track([url.href], opening);
  for (const asset of assets) {
    const sprite = asset.description as SpriteDescription;
    // A sheet measures from the top, and only now is it known how far up that is.
    if (asset.sheet) sprite.rect = flipped(sprite.rect ?? none, file.height);
    const subject = `${subjectOf(asset, place)} (in ${file.width}×${file.height} pixels)`;
    const create = () => createSprite(world, file, sprite);
    make(world, load, asset, subject, { files, texture: file.texture, create });
  }
}

/** The frames of every sheet, but for those whose name a sprite of the same list has taken. */
function chooseFrames(all: Asset[], lists: Assets, place: string): Asset[] {
  const frames = new Map<string, Asset>();
  for (const frame of all) {
    const other = frames.get(frame.name)?.sheet;
    if (other && other !== frame.sheet) {
      const advice = `is also in spriteSheets.${other.name}; give one of them a prefix`;
      throw new TenterError(`${subjectOf(frame, place)} ${advice}`);
    }
    if (!Object.hasOwn(lists.sprites ?? {}, frame.name)) frames.set(frame.name, frame);
  }
  return [...frames.values()];
}

/** Fetches and makes everything in `lists` and `inner`. Gives the assets of `lists`, with their sheets' frames. */
export async function makeAssets(
  world: World,
  load: Load,
  lists: Assets,
  base: string,
  place: string,
  inner: Asset[],
): Promise<Asset[]> {
  const listed = listAssets(lists, base, place);
  const sheets = listSheets(lists, base, place);
  const leases = new Map<Sheet | undefined, Lease>();
  for (const sheet of sheets) leases.set(sheet, load.lease.child());
  const makeAll = (assets: Asset[], at: string) => {
    const byFile = new Map<string, [Asset, ...Asset[]]>();
    const work: Promise<void>[] = [];
    for (const asset of assets) {
      const { src } = asset.description as SpriteDescription;
      if (asset.kind === 'fonts') work.push(loadFont(world, load, asset, at));
      else if (!byFile.get(src)?.push(asset)) byFile.set(src, [asset]);
    }
    for (const sprites of byFile.values()) work.push(loadSprites(world, load, sprites, at, leases));
    return Promise.all(work);
  };
  const makeFrames = async (): Promise<Asset[]> => {
    const reading = ([...leases] as [Sheet, Lease][]).map(([sheet, lease]) => {
      const subject = `${place}spriteSheets.${sheet.name}`;
      return readSheet(world.loads.files, { lease, cache: load.cache }, sheet, subject);
    });
    const frames = chooseFrames((await Promise.all(reading)).flat(), lists, place);
    if (load.lease.isOver) return [];
    for (const { name } of frames) load.names.add(name);
    const making = makeAll(frames, place);
    load.isListed = true;
    load.report(0);
    await making;
    return frames;
  };
  const [frames] = await Promise.all([
    makeFrames(),
    makeAll(listed, place),
    makeAll(inner, `${place}assets.`),
  ]);
  return listed.concat(frames);
}
