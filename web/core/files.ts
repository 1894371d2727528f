/** Reads URLs, in a browser and in Node. */
import { errors, limits } from '../../properties/limits.js';
import { messageOf, TenterError } from './errors.js';

// Reached through `process`, so that a bundler sees no import of a Node module.
interface NodeProcess {
  getBuiltinModule(name: 'fs'): { openAsBlob(url: URL): Promise<Blob>; statSync(url: URL): void };
  getBuiltinModule(name: 'url'): { pathToFileURL(path: string): URL };
}

function nodeProcess(): NodeProcess | undefined {
  const { process } = globalThis as { process?: Partial<NodeProcess> };
  return process?.getBuiltinModule && (process as NodeProcess);
}

const defaultBase = (): string | URL | undefined =>
  globalThis.document?.baseURI ??
  globalThis.location?.href ??
  nodeProcess()?.getBuiltinModule('url').pathToFileURL('./');

/** `subject` says in an error what the URL is for. */
export function resolveUrl(url: string | URL, subject: string, base = defaultBase()): URL {
  try {
    return new URL(url, base);
  } catch {
    throw new TenterError(`${subject}: ${url} is not a valid URL${base ? ` from ${base}` : ''}`);
  }
}

/** A URL as a message shows it. A data URL can be megabytes long. */
export const showUrl = ({ href, protocol }: URL): string =>
  protocol === 'data:' ? `${href.slice(0, 40)}…` : href;

async function open(url: URL, init?: RequestInit): Promise<Response> {
  const files = url.protocol === 'file:' && nodeProcess()?.getBuiltinModule('fs');
  if (!files) return fetch(url, init);
  files.statSync(url); // for its message: openAsBlob does not say why it failed
  const blob = await files.openAsBlob(url);
  return new Response(blob, { headers: { 'content-length': `${blob.size}` } });
}

async function readWithinLimit(
  response: Response,
  onProgress?: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const length = Number(response.headers.get('content-length'));
  if (length > limits.fileBytes) {
    await response.body?.cancel();
    throw new Error(`it ${errors.fileTooLarge}`);
  }
  const chunks: BlobPart[] = [];
  let size = 0;
  await response.body?.pipeTo(
    new WritableStream({
      write(chunk) {
        size += chunk.length;
        if (size > limits.fileBytes) throw new Error(`it ${errors.fileTooLarge}`);
        chunks.push(chunk);
        if (size < length) onProgress?.(size / length);
      },
    }),
  );
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export interface File {
  bytes: Uint8Array<ArrayBuffer>;
  /** Where it was found, after any redirect. */
  url: URL;
}

export async function readFile(
  url: URL,
  subject: string,
  init?: RequestInit,
  onProgress?: (share: number) => void,
): Promise<File> {
  try {
    const response = await open(url, init);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const found = response.redirected ? new URL(response.url) : url;
    return { bytes: await readWithinLimit(response, onProgress), url: found };
  } catch (cause) {
    throw new TenterError(`${subject}: could not read ${showUrl(url)}: ${messageOf(cause)}`, {
      cause,
    });
  }
}
