/** Reads a .unitypackage: a gzipped tar with a folder for each asset. */
import { parseTar } from 'nanotar';
import { TenterError, unexpected } from '../core/errors.js';
import { foreignKindOf, isGzip } from './file-kinds.js';
import { type ImportOptions, importUnity, type UnityImport } from './import.js';
import { decodeText, refuseLfsPointer } from './unity-file.js';

/** A File from a drop or an input is a Blob. */
export type PackageData = Blob | ArrayBuffer | Uint8Array;

const largestUnpacked = 2 ** 30;

const tooLarge = (name: string) =>
  new TenterError(
    `${name} unpacks to more than the limit of 1 GB; export a smaller package, or import from the project`,
  );

const damaged = (name: string, cause: unknown) =>
  new TenterError(`${name} is not a whole .unitypackage; download or export it again`, { cause });

function whyNotPackage(start: Uint8Array): string {
  if (!start.length) return 'is empty; download or export it again';
  const text = decodeText(start).trimStart();
  if (!text.startsWith('%YAML'))
    return foreignKindOf(start) ?? 'is not a whole .unitypackage, or is another kind of file';
  const kind = /^RenderSettings:/m.test(text)
    ? 'scene'
    : /^(?:GameObject|Prefab\w*):/m.test(text)
      ? 'prefab'
      : 'Unity asset';
  return `is a lone ${kind}, without the sprites, fonts and prefabs that it uses; export it with Assets > Export Package, or give it to tenter import`;
}

async function unpack(
  blob: Blob,
  name: string,
  onProgress?: (message: string) => void,
): Promise<ArrayBuffer> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > largestUnpacked) throw tooLarge(name);
      onProgress?.(`Unpacking: ${Math.round(size / 2 ** 20)} MB`);
      controller.enqueue(chunk);
    },
  });
  const stream = blob.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(counter);
  return new Response(stream).arrayBuffer().catch((cause) => {
    // A browser's Response hides why its stream failed.
    throw size > largestUnpacked ? tooLarge(name) : damaged(name, cause);
  });
}

function entriesOf(tar: ArrayBuffer, name: string) {
  try {
    return parseTar(tar, {
      filter({ size, type }) {
        // The parser would go backwards, and never end.
        if (size < 0) throw new RangeError('a negative size');
        return type === 'file';
      },
    });
  } catch (cause) {
    throw damaged(name, cause);
  }
}

/** Gives each asset and its `.meta` by its path in the project. The paths are not to be trusted. */
export async function readPackage(
  data: PackageData,
  { onProgress }: Pick<ImportOptions, 'onProgress'> = {},
): Promise<Map<string, Uint8Array>> {
  if (!(data instanceof Blob || data instanceof ArrayBuffer || ArrayBuffer.isView(data))) {
    throw new TenterError(unexpected('the package', data, 'a File, a Blob or bytes'));
  }
  const blob = data instanceof Blob ? data : new Blob([data as BlobPart]);
  const { name = 'the file' } = blob as Partial<File>;
  const start = new Uint8Array(await blob.slice(0, 2 ** 18).arrayBuffer());
  refuseLfsPointer(name, start);
  if (!isGzip(start)) throw new TenterError(`${name} ${whyNotPackage(start)}`);
  const entries = new Map(
    entriesOf(await unpack(blob, name, onProgress), name).map((entry) => [
      entry.name.replace(/^\.\//, ''),
      entry.data ?? new Uint8Array(),
    ]),
  );
  const files = new Map<string, Uint8Array>();
  for (const [entry, content] of entries) {
    const [folder, file] = entry.split('/');
    if (file !== 'pathname') continue;
    const path = (decodeText(content).split('\n')[0] ?? '').replaceAll('\\', '/');
    const asset = entries.get(`${folder}/asset`);
    if (!asset) continue;
    files.set(path, asset);
    files.set(
      `${path}.meta`,
      entries.get(`${folder}/asset.meta`) ?? new TextEncoder().encode(`guid: ${folder}\n`),
    );
  }
  if (!files.size) throw new TenterError(`${name} holds no Unity assets`);
  return files;
}

/** Imports every scene and prefab of a package that holds a UI. */
export async function importPackage(
  data: PackageData,
  options: ImportOptions = {},
): Promise<UnityImport> {
  return importUnity(await readPackage(data, options), options);
}
