/** The colours, outline and shadow of TextMeshPro text, which lie partly in its material. */
import { type Json, type NodeConversion, nameOf } from './conversion.js';
import { Field, type UnityObject } from './objects.js';
import { numbersIn } from './values.js';

const colorIn = (field: Field): number[] => numbersIn(field, 'rgba', [1, 1, 1, 1]);

const product = (a: number[], b: number[]): number[] =>
  a.map((channel, index) => channel * (b[index] ?? 1));

class Material {
  private readonly values = new Map<string, Field>();
  readonly keywords: string[];
  readonly name: string;

  constructor(object: UnityObject) {
    for (const list of ['m_Floats', 'm_Colors', 'm_TexEnvs']) {
      for (const item of object.get(`m_SavedProperties.${list}`).list) {
        // Old files spell `name: value` as `first: { name }` and `second`.
        const [name = '', value] = item.entries[0] ?? [];
        if (value && name === 'first') this.values.set(value.at('name').text, item.at('second'));
        else if (value) this.values.set(name, value);
      }
    }
    const listed = object.get('m_ValidKeywords').list.map(({ text }) => text);
    this.keywords = [...listed, ...object.get('m_ShaderKeywords').text.split(' ')];
    this.name = object.get('m_Name').text;
  }

  get(name: string): Field {
    return this.values.get(name) ?? new Field(undefined);
  }
}

const materials = new WeakMap<UnityObject, Material>();

/** Many labels share one. */
function read(object: UnityObject): Material {
  const material = materials.get(object) ?? new Material(object);
  materials.set(object, material);
  return material;
}

function materialOf(at: NodeConversion, label: UnityObject): Material | undefined {
  const field = label.get('m_sharedMaterial');
  const { asset, object } = field;
  if (object) return read(object);
  if (!asset) return undefined;
  // A font asset holds its own plain material, and has been reported if it is missing.
  if (asset.guid === label.get('m_fontAsset').asset?.guid && !at.project.canRead(asset.guid))
    return undefined;
  const found =
    at.project.canRead(asset.guid) && at.attempt(() => at.project.object(asset, 'material'));
  if (found) return read(found);
  at.note('material', nameOf(at.project, asset));
  return undefined;
}

/** A material's lengths are shares of its atlas's padding. `texel` is an atlas pixel in units. */
function effectsOf(at: NodeConversion, material: Material, texel: number): Json {
  const length = (name: string, ratio: string) => {
    const pixels =
      material.get(name).number() *
      material.get(ratio).number(1) *
      material.get('_GradientScale').number();
    return Number((pixels * texel).toFixed(2));
  };
  const unread = [
    ...material.keywords.filter((keyword) => /^(?:GLOW_ON|BEVEL_ON|UNDERLAY_INNER)$/.test(keyword)),
    ...['_FaceTex', '_OutlineTex'].filter((name) => material.get(name).at('m_Texture').fileId),
    ...['_OutlineSoftness'].filter((name) => material.get(name).number()),
  ];
  if (unread.length) at.note('material', `${material.name}: ${unread.join(', ')}`);
  const outlineWidth = length('_OutlineWidth', '_ScaleRatioA');
  return {
    faceDilate: length('_FaceDilate', '_ScaleRatioA'),
    ...(outlineWidth > 0 && { outlineWidth, outlineColor: material.get('_OutlineColor') }),
    ...(material.keywords.includes('UNDERLAY_ON') && {
      shadowColor: material.get('_UnderlayColor'),
      shadowOffset: [
        length('_UnderlayOffsetX', '_ScaleRatioC'),
        length('_UnderlayOffsetY', '_ScaleRatioC'),
      ],
      shadowSpread: length('_UnderlayDilate', '_ScaleRatioC'),
      shadowBlur: length('_UnderlaySoftness', '_ScaleRatioC'),
    }),
  };
}

const corners = ['topLeft', 'topRight', 'bottomLeft', 'bottomRight'];

function gradientOf(at: NodeConversion, label: UnityObject): Json {
  const preset = at.withAsset(label.get('m_fontColorGradientPreset'), (asset) =>
    at.project.object(asset, 'colour gradient'),
  );
  return Object.fromEntries(
    corners.map((name) => [
      `colorGradient.${name}`,
      preset?.get(name) ?? label.get(`m_fontColorGradient.${name}`),
    ]),
  );
}

export function faceColorOf(at: NodeConversion, label: UnityObject): number[] {
  return colorIn(materialOf(at, label)?.get('_FaceColor') ?? new Field(undefined));
}

/** Properties of both `text` and `textStyle`. */
export function textLookOf(at: NodeConversion, label: UnityObject, texel: number): Json {
  const material = materialOf(at, label);
  return {
    color: product(colorIn(label.get('m_fontColor')), faceColorOf(at, label)),
    ...(label.get('m_enableVertexGradient').flag() && gradientOf(at, label)),
    ...(material && effectsOf(at, material, texel)),
  };
}
