/** The files that go beside the scenes. */
import { baseName, safeName, stemOf, UniqueNames } from './names.js';

type Content = Uint8Array | Promise<Uint8Array>;

/** Each keeps its folders, so that several imports from one project can share an output folder. */
export class Copies {
  private readonly names = new UniqueNames();
  private readonly sources = new Map<string, string>();
  readonly contents = new Map<string, Content>();

  /** Gives its `src`. */
  add(folder: 'sprites' | 'fonts', path: string, content: () => Content): string {
    let src = this.sources.get(path);
    if (src !== undefined) return src;
    const folders = path
      .replace(/^Assets\//, '')
      .split('/')
      .slice(0, -1)
      .slice(-8);
    const stem = [folder, ...[...folders, stemOf(path)].map(safeName)].join('/');
    src = this.names.take(stem, /\.\w{1,8}$/.exec(baseName(path))?.[0]);
    this.sources.set(path, src);
    this.contents.set(src, content());
    return src;
  }
}

/** The sprites or the fonts that one scene declares. */
export class Declarations<Description> {
  private readonly names = new UniqueNames();
  private readonly namesByKey = new Map<string, string>();
  readonly descriptions = new Map<string, Description>();

  /** Gives its name in the scene. `key` tells one asset from another. */
  declare(key: string, describe: () => [name: string, description: Description]): string {
    let name = this.namesByKey.get(key);
    if (name !== undefined) return name;
    const [wanted, description] = describe();
    name = this.names.take(wanted);
    this.namesByKey.set(key, name);
    this.descriptions.set(name, description);
    return name;
  }
}
