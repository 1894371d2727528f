/** The colours, outline and shadow of TextMeshPro text, which lie partly in its material. */
import { type Json, type NodeConversion, nameOf } from './conversion.js';
import { Field, type UnityObject } from './objects.js';
import { numbersIn } from './values.js';

const colorIn = (field: Field): number[] => numbersIn(field, 'rgba', [1, 1, 1, 1]);

const product = (a: number[], b: number[]): number[] =>
  a.map((channel, index) => channel * (b[index] ?? 1));

const mean = (a: number[], b: number[]): number[] =>
  a.map((channel, index) => (channel + (b[index] ?? 0)) / 2);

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
    ...['_FaceDilate', '_OutlineSoftness'].filter((name) => material.get(name).number()),
  ];
  if (unread.length) at.note('material', `${material.name}: ${unread.join(', ')}`);
  const outlineWidth = length('_OutlineWidth', '_ScaleRatioA');
  return {
    ...(outlineWidth > 0 && { outlineWidth, outlineColor: material.get('_OutlineColor') }),
    ...(material.keywords.includes('UNDERLAY_ON') && {
      shadowColor: material.get('_UnderlayColor'),
      shadowOffset: [
        length('_UnderlayOffsetX', '_ScaleRatioC'),
        length('_UnderlayOffsetY', '_ScaleRatioC'),
      ],
      shadowBlur: length('_UnderlaySoftness', '_ScaleRatioC'),
    }),
  };
}

/** The top and bottom colour of the gradient. */
function gradientOf(at: NodeConversion, label: UnityObject): [number[], number[]] {
  const preset = at.withAsset(label.get('m_fontColorGradientPreset'), (asset) =>
    at.project.object(asset, 'colour gradient'),
  );
  const corner = (name: string) =>
    colorIn(preset?.get(name) ?? label.get(`m_fontColorGradient.${name}`));
  const edge = (side: string) => {
    const [left, right] = [corner(`${side}Left`), corner(`${side}Right`)];
    if (`${left}` !== `${right}`)
      at.note('setting', 'the sideways part of a text gradient was left out');
    return mean(left, right);
  };
  return [edge('top'), edge('bottom')];
}

export function textLookOf(at: NodeConversion, label: UnityObject, texel: number): Json {
  const material = materialOf(at, label);
  const color = product(
    colorIn(label.get('m_fontColor')),
    material ? colorIn(material.get('_FaceColor')) : [],
  );
  const [top, bottom] = label.get('m_enableVertexGradient').flag()
    ? gradientOf(at, label)
    : [[], []];
  return {
    color: product(color, top),
    ...(`${top}` !== `${bottom}` && { gradient: true, gradientColor: product(color, bottom) }),
    ...(material && effectsOf(at, material, texel)),
  };
}
