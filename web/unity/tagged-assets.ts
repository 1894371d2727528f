/** The fonts and sprites that TextMeshPro's tags name. A tag whose asset cannot be had is dropped. */
import { TenterError } from '../core/errors.js';
import type { NodeConversion } from './conversion.js';
import { Field, type UnityObject } from './objects.js';
import { mainObject } from './unity-file.js';

/** `<sprite="Icons" index=2>` has the attributes sprite and index. */
const attributesOf = (tag: string): Map<string, string> =>
  new Map(
    [...tag.matchAll(/[< ](\w+)=(?:"([^"]*)"|([^\s>]*))/g)].map(([, key = '', quoted, bare]) => [
      key.toLowerCase(),
      quoted ?? bare ?? '',
    ]),
  );

const assetNamed = ({ project }: NodeConversion, name: string): Field =>
  new Field({ fileID: mainObject, guid: project.guidOfFile(`${name}.asset`) });

export function fontTag(at: NodeConversion, tag: string): string {
  const reference = at.attempt(() => assetNamed(at, attributesOf(tag).get('font') ?? ''));
  const name = reference && at.font(reference)[1];
  return name ? `<font="${name}">` : '';
}

function spriteAssetOf(at: NodeConversion, label: UnityObject, name: string | undefined): Field {
  if (name) return assetNamed(at, name);
  if (label.get('m_spriteAsset').asset) return label.get('m_spriteAsset');
  const settings = { guid: at.project.guidOfFile('TMP Settings.asset'), fileId: mainObject };
  return at.project.object(settings, 'settings').get('m_defaultSpriteAsset');
}

/** Each sprite's name and rect, in the order of their indexes. Old assets have one list for both. */
function spritesIn(asset: UnityObject): [string, Field][] {
  const characters = asset.get('m_SpriteCharacterTable').list;
  if (!characters.length)
    return asset.get('spriteInfoList').list.map((info) => [info.at('name').text, info]);
  const glyphs = asset.get('m_GlyphTable', 'm_SpriteGlyphTable').list;
  const rects = new Map(glyphs.map((glyph) => [glyph.at('m_Index').text, glyph.at('m_GlyphRect')]));
  return characters.map((character) => {
    const rect = rects.get(character.at('m_GlyphIndex').text);
    const [x, y, width, height] = ['m_X', 'm_Y', 'm_Width', 'm_Height'].map(
      (key) => rect?.at(key).text,
    );
    return [character.at('m_Name').text, new Field({ x, y, width, height })];
  });
}

export function spriteTag(at: NodeConversion, label: UnityObject, tag: string): string {
  const attributes = attributesOf(tag);
  const value = attributes.get('sprite') ?? '';
  const [assetName, index] = /^\d+$/.test(value)
    ? [undefined, value]
    : [value, attributes.get('index')];
  const declare = (guid: string, fileId: string): string => {
    const asset = at.project.object({ guid, fileId }, 'sprite asset');
    const all = spritesIn(asset);
    const found = index
      ? all[Number(index)]
      : all.find(([name]) => name === attributes.get('name'));
    if (!found) throw new TenterError(`${asset.get('m_Name').text} has no sprite for ${tag}`);
    const texture = asset.get('spriteSheet').asset?.guid ?? '';
    return at.scene.sprites.declare(`glyph ${guid} ${all.indexOf(found)}`, () =>
      at.scene.importing.sprites.part(texture, ...found),
    );
  };
  const name = at.attempt(() => {
    const { asset } = spriteAssetOf(at, label, assetName);
    if (!asset) throw new TenterError(`there is no sprite asset for ${tag}`);
    return declare(asset.guid, asset.fileId);
  });
  return name === undefined ? '' : `<sprite="${name}">`;
}
