import { TenterError } from '../core/errors.js';
import { showUrl } from '../core/files.js';
import type { FileCache, Request } from './file-cache.js';
import { parseJson } from './json.js';

function decode(bytes: Uint8Array, place: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TenterError(`${place} is not UTF-8 text; save it as UTF-8`, { cause });
  }
}

/** `base` is what the URLs in the file are relative to. Others may be given the same `json`. */
export async function readJson(
  files: FileCache,
  request: Request,
  address: URL,
  subject: string,
  fallbackBase: URL,
): Promise<{ json: unknown; url: URL; base: URL }> {
  const file = await files.share(request, `json ${address}`, subject, async (own) => {
    const { bytes, url } = await files.read(address, own);
    const place = showUrl(url);
    // This error starts with the file, as a compiler's does, and so must not be given a subject.
    try {
      return { url, json: await parseJson(decode(bytes, place), place) };
    } catch (error) {
      return { url, error };
    }
  });
  if (file.error) throw file.error;
  // Nothing can be relative to a data: or blob: URL.
  const base = file.url.pathname.startsWith('/') ? file.url : fallbackBase;
  return { json: file.json, url: file.url, base };
}
