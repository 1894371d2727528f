/** Reads the latest frame's draw calls out of the draw list. */
import type { Pointer } from '../core/exports.js';
import type { Rect, UINode } from '../index.js';
import type { World } from '../scene/world.js';
import { mostPages, pageSize } from './atlas.js';

// In the order of TnBreak and TnStencil.
const reasons = [
  'first',
  'stencil',
  'texture',
  'material',
  'overlay',
  'reference',
  'blend',
  'backdrop',
] as const;
const stencilSteps = ['off', 'test', 'push', 'pop'] as const;

// In the order of Apartness.
const whyApart = [
  'it has been freed since the frame',
  'it is the picture of a layer',
  "it is a live element or the host's texture, whose pixels can change",
  'its wrapMode is repeat',
  'a material samples it',
  `it is more than ${pageSize} pixels wide or high`,
  'the atlas is full',
];

export interface DrawCall {
  /** Its place in the frame, from 0. */
  index: number;
  /** Why it could not be part of the call before. */
  reason: (typeof reasons)[number];
  /** The same in a sentence, with the node that began it. */
  explanation: string;
  /** How many vertices it draws. */
  vertices: number;
  /** The indices of the atlas pages that it samples. */
  atlasPages: number[];
  /** The name of the one texture outside the atlas that it samples. */
  texture: string | null;
  /** Why that texture is outside the atlas, such as "its wrapMode is repeat". */
  textureReason: string | null;
  /** The name of its material, or null for the usual shader. */
  material: string | null;
  /** What it does with the stencil buffer. */
  stencil: (typeof stencilSteps)[number];
  /** Its depth among nested stencil masks. */
  stencilDepth: number;
  /** The bounds, in device pixels, of each clip that some of its graphics have. */
  clips: Rect[];
  /** In painting order. */
  nodes: UINode[];
}

function explanationOf(call: DrawCall): string {
  const subject = call.nodes[0]?.path ?? 'A backdrop';
  const level = call.stencilDepth;
  const masking = {
    off: 'is outside every stencil mask',
    test: `is drawn inside a mask, at stencil depth ${level}`,
    push: `writes its mask to the stencil buffer, raising the depth to ${level + 1}`,
    pop: `takes its mask out of the stencil buffer, lowering the depth to ${level - 1}`,
  };
  const causes = {
    first: 'is the first graphic of the frame',
    stencil: masking[call.stencil],
    texture: `needs ${call.texture}, another texture that is outside the atlas because ${call.textureReason}`,
    material: call.material ? `has the material ${call.material}` : 'goes back to no material',
    overlay: "is the first overlay, after what is tested against the host's depth",
    blend: 'changes the blend mode, or multiplies over another that does',
    backdrop: 'is a step in drawing a blurred backdrop, or follows one',
    reference: 'is drawn by itself, as everything is in referenceMode',
  };
  return `${subject} ${causes[call.reason]}.`;
}

/** A rawImage draws all of a sprite's file, through a sprite that has no name of its own. */
function textureName({ libraries }: World, sprite: Pointer, nodes: UINode[]): string {
  const shown = nodes.findLast((node) => node.rawImage?.texture)?.rawImage.texture;
  const other = typeof shown === 'string' ? shown : (shown?.constructor.name ?? 'a texture');
  return libraries.assets.get(sprite)?.name ?? other;
}

/** Gives the place of the next call's first quad. */
function readSpans(world: World, call: DrawCall, first: number): number {
  const clips = new Map<string, Rect>();
  const pageBits = [0, 0];
  const end = first + call.vertices / 4;
  for (let position = first; position < end; ) {
    const node = world.exports.describeSpan(position, end);
    const [count = 0, low = 0, high = 0, x = 0, y = 0, right = 0, top = 0] = world.numbers;
    position += count;
    if (!node) continue;
    call.nodes.push(world.handle(node));
    for (const [word, bits] of [low, high].entries()) pageBits[word] = (pageBits[word] ?? 0) | bits;
    const clip = { x, y, width: right - x, height: top - y };
    if (clip.width > 0) clips.set(`${[x, y, right, top]}`, clip);
  }
  call.clips = [...clips.values()];
  for (let page = 0; page < mostPages; page++) {
    if (((pageBits[page >> 5] ?? 0) >>> (page % 32)) & 1) call.atlasPages.push(page);
  }
  return end;
}

export function repaintedRegions(world: World): Rect[] {
  const regions: Rect[] = [];
  while (world.exports.describeRegion(regions.length)) {
    const [x = 0, y = 0, right = 0, top = 0] = world.numbers;
    regions.push({ x, y, width: right - x, height: top - y });
  }
  return regions;
}

export function drawCalls(world: World): DrawCall[] {
  const calls: DrawCall[] = [];
  for (let index = 0, span = 0; world.exports.describeBatch(index); index++) {
    const [quads = 0, step = 0, stencilDepth = 0, sprite = 0, reason = 0, name = 0] = world.numbers;
    const call: DrawCall = {
      index,
      reason: reasons[reason] ?? 'first',
      explanation: '',
      vertices: quads * 4,
      atlasPages: [],
      texture: null,
      textureReason: (sprite && whyApart[world.numbers[6] ?? 0]) || null,
      material: name ? world.stringAt(name) : null,
      stencil: stencilSteps[step] ?? 'off',
      stencilDepth,
      clips: [],
      nodes: [],
    };
    span = readSpans(world, call, span);
    if (sprite) call.texture = textureName(world, sprite, call.nodes);
    call.explanation = explanationOf(call);
    calls.push(call);
  }
  return calls;
}
