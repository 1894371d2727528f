import { parse as parseSlowly } from 'lossless-json';
import { messageOf, TenterError } from '../core/errors.js';
import { showUrl } from '../core/files.js';
import type { FileCache, Request } from './file-cache.js';

/** Engines seldom say where JSON is wrong, so a second parser reads it again to find out. */
function faultIn(text: string): string | undefined {
  try {
    parseSlowly(text, null, { parseNumber: Number, onDuplicateKey() {} });
  } catch (error) {
    const [, reason, position] = /(.*) at position (\d+)$/s.exec(messageOf(error)) ?? [];
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return reason && `line ${lines.length}, column ${`${lines.pop()}`.length + 1}: ${reason}`;
  }
}

/** `place` names the text in an error, which also gives the line and column. */
export function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const fault = faultIn(text) ?? messageOf(cause);
    throw new TenterError(`${place} is not valid JSON: ${fault}`, { cause });
  }
}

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
      return { url, json: parseJson(decode(bytes, place), place) };
    } catch (error) {
      return { url, error };
    }
  });
  if (file.error) throw file.error;
  // Nothing can be relative to a data: or blob: URL.
  const base = file.url.pathname.startsWith('/') ? file.url : fallbackBase;
  return { json: file.json, url: file.url, base };
}
