/** Finds a project's assets by GUID, and reads each once. */
import { errors, limits } from '../../properties/limits.js';
import { TenterError, unexpected } from '../core/errors.js';
import { memoize, orError } from './attempts.js';
import { baseName } from './names.js';
import { type AssetReference, type Scope, UnityObject } from './objects.js';
import {
  conflictIn,
  decodeText,
  readUnityFile,
  refuseLfsPointer,
  type UnityFile,
} from './unity-file.js';
import { indentQuotes, YamlReader } from './yaml.js';

/** A project's files, `.meta` files included, by paths with forward slashes. A Map will do. */
export interface UnityFiles {
  /** Every path. */
  keys(): Iterable<string>;
  /** A file's bytes, or undefined if there is no such file. */
  get(path: string): Uint8Array | undefined;
}

/** Keeps the first side of each merge conflict. */
const firstSides = (text: string): string =>
  text.replace(/^(?:={7}|\|{7})[\s\S]*?(?:^>{7}.*\n?|(?![\s\S]))|^<{7}.*\n/gm, '');

export class Project {
  private readonly yaml = new YamlReader();
  private readonly pathsByGuid = new Map<string, string>();
  private readonly seen: string[] = [];
  private readonly unseen: Iterator<string>;
  private readonly conflicts = new Map<string, string>();

  constructor(
    private readonly files: UnityFiles,
    private readonly onProgress: (message: string) => void,
  ) {
    this.unseen = files.keys()[Symbol.iterator]();
  }

  private bytesOf(path: string): Uint8Array | undefined {
    const bytes: unknown = this.files.get(path);
    if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
    if (bytes === undefined || ArrayBuffer.isView(bytes)) return bytes as Uint8Array | undefined;
    throw new TenterError(unexpected(path, bytes, "the file's bytes, as a Uint8Array"));
  }

  /** False at the end. A large project is listed only as far as the assets that are needed. */
  private seeNext(): boolean {
    const { done, value: path } = this.unseen.next();
    if (done) return false;
    if (this.seen.push(path) % 100 === 0) this.onProgress(`Indexing: ${this.seen.length} files`);
    const meta = path.endsWith('.meta') && this.bytesOf(path);
    if (!meta) return true;
    const [asset, text] = [path.slice(0, -'.meta'.length), decodeText(meta)];
    const conflict = conflictIn(path, text);
    for (const [, guid = ''] of text.matchAll(/^guid: *["']?(\w+)/gm)) {
      const key = guid.toLowerCase();
      if (this.pathsByGuid.has(key)) continue;
      this.pathsByGuid.set(key, asset);
      if (conflict) this.conflicts.set(key, `${conflict} (its first side was used)`);
    }
    return true;
  }

  get paths(): readonly string[] {
    while (this.seeNext());
    return this.seen;
  }

  find(guid: string): string | undefined {
    while (!this.pathsByGuid.has(guid) && this.seeNext());
    return this.pathsByGuid.get(guid);
  }

  /** The GUID of the asset with this file name, as Unity's Resources folders find it. */
  readonly guidOfFile = memoize((name: string): string => {
    while (this.seeNext());
    const [guid] =
      [...this.pathsByGuid].find(
        ([, path]) => baseName(path).toLowerCase() === name.toLowerCase(),
      ) ?? [];
    if (!guid) throw new TenterError(`${name} is not in the project`);
    return guid;
  });

  /** The message about a merge conflict in the `.meta` of an asset that has been found. */
  conflictOf(guid: string): string | undefined {
    return this.conflicts.get(guid);
  }

  /** `noun` says in an error what kind of asset it is. */
  pathOf(guid: string, noun: string): string {
    const path = this.find(guid);
    if (path === undefined) throw new TenterError(`${noun} ${guid} is not in the project`);
    return path;
  }

  private read(path: string): Uint8Array {
    this.onProgress(`Reading ${path}`);
    const bytes = this.bytesOf(path);
    if (!bytes) throw new TenterError(`${path} is not in the project`);
    return bytes;
  }

  /** An image or a font. */
  readonly media = memoize((path: string): Uint8Array => {
    const bytes = this.read(path);
    refuseLfsPointer(path, bytes);
    if (bytes.length > limits.fileBytes) throw new TenterError(`${path} ${errors.fileTooLarge}`);
    return bytes;
  });

  readonly file = memoize(
    (path: string): UnityFile => readUnityFile(path, this.read(path), this.yaml),
  );

  canRead(guid: string): boolean {
    return !(orError(() => this.file(this.pathOf(guid, 'asset'))) instanceof TenterError);
  }

  private readonly objectsOf = memoize((path: string): Scope => {
    const scope: Scope = new Map();
    for (const document of this.file(path).documents)
      scope.set(document.id, new UnityObject(document, scope));
    return scope;
  });

  /** One object of a file that is not a prefab. */
  object({ guid, fileId }: AssetReference, noun: string): UnityObject {
    const path = this.pathOf(guid, noun);
    const object = this.objectsOf(path).get(fileId);
    if (!object) throw new TenterError(`${path} has no ${noun} with the id ${fileId}`);
    return object;
  }

  /** The settings with which Unity imports the asset. */
  readonly importer = memoize((path: string): UnityObject => {
    const meta = this.bytesOf(`${path}.meta`) ?? new Uint8Array();
    const text = indentQuotes(firstSides(decodeText(meta)));
    const [, block = ''] = /^\w+Importer: *\n([\s\S]*?)(?=\n\w|(?![\s\S]))/m.exec(text) ?? [];
    const fields = this.yaml.fieldsOf(block, () => `${path}.meta`);
    return new UnityObject({ classId: 0, typeName: 'importer', fields });
  });
}
