import { messageOf, TenterError } from '../core/errors.js';
import { readFile, showUrl } from '../core/files.js';

function parse(bytes: Uint8Array, place: string): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TenterError(`${place} is not UTF-8 text; save it as UTF-8`, { cause });
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new TenterError(`${place} is not valid JSON: ${messageOf(cause)}`, { cause });
  }
}

/** `base` is what the URLs in the file are relative to. */
export async function readJson(
  address: URL,
  subject: string,
  fallbackBase: URL,
): Promise<{ json: unknown; url: URL; base: URL }> {
  const { bytes, url } = await readFile(address, subject);
  // Nothing can be relative to a data: or blob: URL.
  const base = url.pathname.startsWith('/') ? url : fallbackBase;
  return { json: parse(bytes, showUrl(url)), url, base };
}
