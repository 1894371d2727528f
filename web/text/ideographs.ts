/**
 * Each call that shapes a text costs the browser more than rasterising an ideograph does. In a device's
 * fonts they all stand in one square of an em, so they need no measuring, and many can be drawn at once.
 */
import type { ClusterImage, Clusters, Extent } from './clusters.js';

export const ideograph = /^[\u4e00-\u9fff]$/;

/** Between them, they reach as high and as low as ideographs do. */
const probe = '永高鬱龍攤';

/** False if the font's ideographs are not an em wide. */
export function squareOf(measure: (text: string) => Extent): Extent | false {
  const { advances, ink } = measure(probe);
  const advance = (advances[0] as number) / probe.length;
  const [, top = 0, , bottom = 0] = ink;
  return (
    Math.abs(advance - 1) < 1e-4 && { advances: [advance], ink: [0, top - 0.02, 1, bottom + 0.02] }
  );
}

/**
 * Draws each run of neighbours that share a square, and gives the images that are left. A strip comes
 * right to left. A run is left too if the browser cannot space it exactly.
 */
export function drawRuns(
  clusters: Clusters,
  images: ClusterImage[],
  contextFor: (id: number) => OffscreenCanvasRenderingContext2D,
): ClusterImage[] {
  const left: ClusterImage[] = [];
  let run: ClusterImage[] = [];
  for (const [index, image] of images.entries()) {
    const { id, size, penX, penY, width } = image;
    const next = images[index + 1];
    run.push(image);
    const isAlike = next?.size === size && next.penX === penX;
    if (isAlike && clusters.byId(next.id).ink === clusters.byId(id).ink) continue;
    let fits = run.length > 1;
    if (fits) {
      const context = contextFor(id);
      const scale = size / clusters.nominalSize;
      const text = run.reduce((after, each) => clusters.byId(each.id).text + after, '');
      context.save();
      context.letterSpacing = `${(width - size) / scale}px`;
      context.setTransform(scale, 0, 0, scale, image.left + penX, penY);
      fits = Math.abs(context.measureText(text).width * scale - width * run.length) < 0.02;
      if (fits) context.fillText(text, 0, 0);
      context.restore();
    }
    if (!fits) left.push(...run);
    run = [];
  }
  return left;
}
