/** Draws the characters that a font lacks, such as emoji and Chinese, with the browser's fonts. */
import type { Core, Imports } from '../core/core.js';
import { premultiplying } from './image-imports.js';

const measuringSize = 100;
/** No cluster that people write is longer. */
const longestClusterBytes = 64;
const emoji = /\p{Emoji_Presentation}|\p{Extended_Pictographic}.|\u20e3/u;

interface Cluster {
  id: number;
  text: string;
  byteLength: number;
  isColored: boolean;
  advance: number;
}

export function clusterImports(gl: WebGL2RenderingContext, core: Core): Imports {
  const byText = new Map<string, Cluster>();
  const byId: Cluster[] = [];
  let segmenter: Intl.Segmenter | undefined;
  let context: OffscreenCanvasRenderingContext2D | undefined;

  function pen(size: number): OffscreenCanvasRenderingContext2D {
    context ??= new OffscreenCanvas(1, 1).getContext('2d', {
      willReadFrequently: true, // keeps it in memory, where the upload reads it
    }) as OffscreenCanvasRenderingContext2D;
    context.font = `${size}px sans-serif`;
    return context;
  }

  function intern(text: string): Cluster {
    let cluster = byText.get(text);
    if (!cluster) {
      cluster = {
        id: byId.length,
        text,
        byteLength: new TextEncoder().encode(text).length,
        isColored: emoji.test(text),
        advance: pen(measuringSize).measureText(text).width / measuringSize,
      };
      byText.set(text, cluster);
      byId.push(cluster);
    }
    return cluster;
  }

  return {
    findCluster(address, length, result) {
      segmenter ??= new Intl.Segmenter();
      let end = Math.min(length, longestClusterBytes);
      while (end < length && ((core.bytes[address + end] ?? 0) & 0xc0) === 0x80) end++;
      const first = segmenter.segment(core.decode(address, end)).containing(0);
      const { id, byteLength, isColored, advance } = intern(first?.segment ?? '');
      core.words.set([id, byteLength, Number(isColored)], result >> 2);
      new Float32Array(core.bytes.buffer, result + 12, 1)[0] = advance;
      return 1;
    },
    measureCluster(id, size, result) {
      const ink = pen(size).measureText(byId[id]?.text ?? '');
      const before = [-ink.actualBoundingBoxLeft, -ink.actualBoundingBoxAscent];
      const after = [ink.actualBoundingBoxRight, ink.actualBoundingBoxDescent];
      // Antialiasing reaches a pixel past the outline.
      const box = [
        ...before.map((at) => Math.floor(at) - 1),
        ...after.map((at) => Math.ceil(at) + 1),
      ];
      core.words.set(box, result >> 2);
    },
    uploadCluster(id, size, penX, penY, x, y, page, width, height) {
      const { canvas } = pen(size);
      canvas.width = width; // also clears it, and its font
      canvas.height = height;
      const drawing = pen(size);
      drawing.fillStyle = '#fff';
      drawing.fillText(byId[id]?.text ?? '', penX, penY);
      const { TEXTURE_2D_ARRAY, RGBA, UNSIGNED_BYTE } = gl;
      premultiplying(gl, () =>
        gl.texSubImage3D(
          TEXTURE_2D_ARRAY,
          0,
          x,
          y,
          page,
          width,
          height,
          1,
          RGBA,
          UNSIGNED_BYTE,
          canvas,
        ),
      );
    },
  };
}
