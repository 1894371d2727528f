/** Finds the font files behind Unity's fonts and TextMeshPro's font assets. */

import { limits } from '../../properties/limits.js';
import { TenterError } from '../core/errors.js';
import type { FontDescription, TypefaceDescription } from '../index.js';
import { memoize, orError } from './attempts.js';
import type { Copies } from './copies.js';
import { lineHeightOf } from './font-file.js';
import { folderOf, stemOf } from './names.js';
import type { Field, UnityObject } from './objects.js';
import type { Project } from './project.js';
import { mainObject } from './unity-file.js';

type Faces = Omit<TypefaceDescription, 'family'>;

export interface Font {
  name: string;
  /** Undefined where the default font stands in. */
  description: FontDescription | undefined;
  /** The file's distance between lines, in ems. */
  lineHeight: number;
  /** What a font asset makes of that distance. */
  assetLineHeight: number;
  /** Heights above the baseline, in ems: of the middle of a line's box, and of a capital. */
  middle: number;
  capHeight: number;
  /** A font asset can multiply every size. */
  scale: number;
  /** The size of the em in the asset's atlas, in which its materials measure. */
  pointSize: number;
  /** What a font asset adds between all characters, and more between bold ones, in hundredths of an em. */
  spacing: number;
  boldSpacing: number;
  /** What was missing. The font serves without it. */
  problems: string[];
}

const builtInFonts = '0000000000000000e000000000000000';
const stockAsset = '8f586378b4e144a9851e7b34d9b748ee';
const stockFile = 'e3265ab4bf004d28a9537516768c1c75';

/** Unity's Arial and TextMeshPro's Liberation Sans both have its metrics. */
export const defaultFont: Font = {
  name: 'Arimo',
  description: undefined,
  lineHeight: 1.149,
  assetLineHeight: 1.149,
  middle: 0.347,
  capHeight: 0.688,
  scale: 1,
  pointSize: 86,
  spacing: 0,
  boldSpacing: 7,
  problems: [],
};

const isFontFile = (path: string): boolean => /\.(?:ttf|otf|ttc)$/i.test(path);

/** The same for "Open Sans Regular", "OpenSans-Regular.ttf" and "OpenSans SDF". */
const looseName = (name: string): string =>
  name.toLowerCase().replace(/\bsdf.*|regular|[^\p{L}\p{N}]/gu, '');

const guidsIn = (list: Field): string[] => list.list.flatMap((item) => item.asset?.guid ?? []);

function orProblem(problems: string[], attempt: () => void): void {
  const error = orError(attempt);
  if (error) problems.push(`${error.message} (a fallback or another face)`);
}

/** A font asset or a font file. */
interface Typeface {
  path: string;
  file: string;
  asset: UnityObject | undefined;
}

export class Fonts {
  constructor(
    private readonly project: Project,
    private readonly copies: Copies,
  ) {}

  /** For an asset whose record of its source is stale or missing. The nearest file wins. */
  private fileNamed(path: string, names: string[]): string | undefined {
    const files = this.project.paths.filter(isFontFile);
    const matches = names
      .map(looseName)
      .flatMap((name) => files.filter((file) => looseName(stemOf(file)) === name));
    return matches.find((file) => folderOf(file) === folderOf(path)) ?? matches[0];
  }

  private sourceOf(path: string, asset: UnityObject): string {
    const guids = [
      asset.get('m_SourceFontFileGUID').text,
      asset.get('m_SourceFontFile').asset?.guid,
      asset.get('m_CreationSettings.sourceFontFileGUID').text,
    ];
    for (const guid of guids) {
      const file = guid && this.project.find(guid);
      if (file) return file;
    }
    const family = asset.get('m_FaceInfo.m_FamilyName', 'm_fontInfo.Name').text;
    const face = `${family} ${asset.get('m_FaceInfo.m_StyleName').text}`.trim();
    const file = this.fileNamed(path, [face, stemOf(path)].filter(Boolean));
    if (file) return file;
    throw new TenterError(
      `${path} was made from the font ${face}, whose file is not in the project`,
    );
  }

  private typeface(guid: string): Typeface {
    const stock = guid === stockAsset && !this.project.find(guid) && this.project.find(stockFile);
    const path = stock || this.project.pathOf(guid, 'font');
    if (!path.endsWith('.asset')) return { path, file: path, asset: undefined };
    const asset = orError(() => this.project.object({ guid, fileId: mainObject }, 'font asset'));
    if (!(asset instanceof TenterError)) return { path, file: this.sourceOf(path, asset), asset };
    // Font assets are large, and so are often binary or left out of a repository.
    const file = this.fileNamed(path, [stemOf(path)]);
    if (!file) throw asset;
    return { path, file, asset: undefined };
  }

  private copy(file: string): string {
    const bytes = this.project.media(file);
    lineHeightOf(file, bytes);
    return this.copies.add('fonts', file, () => bytes);
  }

  private facesOf({ file, asset }: Typeface, problems: string[]): Faces {
    const faces: Faces = { src: this.copy(file) };
    const weights = asset?.get('m_FontWeightTable', 'fontWeights').list ?? [];
    const [regular, bold] = [weights[4], weights[7]];
    const others = [
      ['bold', bold?.at('regularTypeface')],
      ['italic', regular?.at('italicTypeface')],
      ['boldItalic', bold?.at('italicTypeface')],
    ] as const;
    for (const [style, reference] of others) {
      const guid = reference?.asset?.guid;
      if (!guid) continue;
      orProblem(problems, () => {
        faces[style] = this.copy(this.typeface(guid).file);
      });
    }
    return faces;
  }

  private fallbackGuids({ path, asset }: Typeface): string[] {
    if (asset) return guidsIn(asset.get('m_FallbackFontAssetTable', 'fallbackFontAssets'));
    return guidsIn(this.project.importer(path).get('fallbackFontReferences'));
  }

  /** A fallback's own fallbacks follow it. */
  private fallbacksOf(main: Typeface, problems: string[]): Faces[] {
    const [files, guids] = [new Set([main.file]), new Set<string>()];
    const fallbacks: Faces[] = [];
    const visit = (guid: string): void => {
      if (guids.has(guid) || fallbacks.length === limits.typefaces - 1) return;
      guids.add(guid);
      orProblem(problems, () => {
        const typeface = this.typeface(guid);
        if (!files.has(typeface.file)) fallbacks.push(this.facesOf(typeface, problems));
        files.add(typeface.file);
        this.fallbackGuids(typeface).forEach(visit);
      });
    };
    this.fallbackGuids(main).forEach(visit);
    return fallbacks;
  }

  /** By the GUID of a font file or a font asset. */
  readonly font = memoize((guid: string): Font => {
    const isStock =
      guid === stockAsset && !this.project.find(guid) && !this.project.find(stockFile);
    if (guid === builtInFonts || isStock) return defaultFont;
    const typeface = this.typeface(guid);
    const { path, file, asset } = typeface;
    const lineHeight = lineHeightOf(file, this.project.media(file));
    const problems: string[] = [];
    const [faces, fallbacks] = [
      this.facesOf(typeface, problems),
      this.fallbacksOf(typeface, problems),
    ];
    const metric = (name: string) =>
      asset?.get(`m_FaceInfo.m_${name}`).number() || asset?.get(`m_fontInfo.${name}`).number() || 0;
    const pointSize = metric('PointSize') || defaultFont.pointSize;
    return {
      name: stemOf(path).replace(/ SDF$/, ''),
      description: { ...faces, ...(fallbacks.length && { fallbacks }) },
      lineHeight,
      assetLineHeight: metric('LineHeight') / pointSize || lineHeight,
      middle: (metric('AscentLine') + metric('DescentLine')) / 2 / pointSize || defaultFont.middle,
      capHeight: metric('CapLine') / pointSize || defaultFont.capHeight,
      scale: metric('Scale') || 1,
      pointSize,
      spacing: asset?.get('normalSpacingOffset').number() || 0,
      boldSpacing:
        asset?.get('boldSpacing').number(defaultFont.boldSpacing) ?? defaultFont.boldSpacing,
      problems,
    };
  });
}
