/** Reads the latest frame's draw calls out of the draw list. */

import type { Pointer } from '../core/exports.js';
import { apartnessNames, breakNames, stencilNames } from '../generated/enums.js';
import { readBatchReport, readRect, readSpanReport } from '../generated/structs.js';
import type { Rect, UINode } from '../index.js';
import type { World } from '../scene/world.js';
import { mostPages, pageSize } from './atlas.js';

const whyApart: Record<(typeof apartnessNames)[number], string> = {
  freed: 'it has been freed since the frame',
  layer: 'it is the picture of a layer',
  live: "it is a live element or the host's texture, whose pixels can change",
  repeats: 'its wrapMode is repeat',
  material: 'a material samples it',
  large: `it is more than ${pageSize} pixels wide or high`,
  atlasFull: 'the atlas is full',
};

export interface DrawCall {
  /** Its place in the frame, from 0. */
  index: number;
  /** Why it could not be part of the call before. */
  reason: Exclude<(typeof breakNames)[number], 'none'>;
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
  stencil: (typeof stencilNames)[number];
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
    const span = readSpanReport(world);
    position += span.quadCount;
    if (!node) continue;
    call.nodes.push(world.handle(node));
    for (const [word, bits] of span.pages.entries()) pageBits[word] = (pageBits[word] ?? 0) | bits;
    const clip = span.clip;
    if (clip.width > 0) clips.set(JSON.stringify(clip), clip);
  }
  call.clips = [...clips.values()];
  for (let page = 0; page < mostPages; page++) {
    if (((pageBits[page >> 5] ?? 0) >>> (page % 32)) & 1) call.atlasPages.push(page);
  }
  return end;
}

export function repaintedRegions(world: World): Rect[] {
  const regions: Rect[] = [];
  while (world.exports.describeRegion(regions.length)) regions.push(readRect(world));
  return regions;
}

export function drawCalls(world: World): DrawCall[] {
  const calls: DrawCall[] = [];
  for (let index = 0, span = 0; world.exports.describeBatch(index); index++) {
    const batch = readBatchReport(world);
    const { texture: sprite, material: name, stencilDepth } = batch;
    const call: DrawCall = {
      index,
      reason: breakNames[batch.reason] as DrawCall['reason'],
      explanation: '',
      vertices: batch.quadCount * 4,
      atlasPages: [],
      texture: null,
      textureReason: sprite ? whyApart[apartnessNames[batch.apartness] ?? 'freed'] : null,
      material: name ? world.stringAt(name) : null,
      stencil: stencilNames[batch.stencil] ?? 'off',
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
