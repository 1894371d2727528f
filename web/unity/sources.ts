/** The URLs in a scene's sprites and fonts. */
import { isRecord } from '../core/checks.js';
import type { Scene } from '../index.js';

const urlKeys = new Set(['src', 'image', 'bold', 'italic', 'boldItalic']);

type Change = (src: string) => string;

function changed(value: unknown, change: Change, key = ''): unknown {
  if (typeof value === 'string') return urlKeys.has(key) ? change(value) : value;
  if (Array.isArray(value)) return value.map((item) => changed(item, change));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, changed(inner, change, name)]),
  );
}

function withSources({ root, ...assets }: Scene, change: Change): Scene {
  return { ...(changed(assets, change) as typeof assets), root };
}

/** Every file that a scene names. */
export function sourcesOf(scene: Scene): Set<string> {
  const sources = new Set<string>();
  withSources(scene, (src) => {
    sources.add(src);
    return src;
  });
  return sources;
}

function dataUrl(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += 0x4000) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 0x4000));
  }
  return `data:application/octet-stream;base64,${btoa(binary)}`;
}

/** A scene that `ui.load` takes as it is, with its sprites and fonts inside it as data URLs. */
export function embedFiles({
  scene,
  files,
}: {
  /** An imported scene. */
  scene: Scene;
  /** Its sprites and fonts, by their `src`. */
  files: ReadonlyMap<string, Uint8Array>;
}): Scene {
  const urls = new Map([...files].map(([src, bytes]) => [src, dataUrl(bytes)]));
  return withSources(scene, (src) => urls.get(src) ?? src);
}
