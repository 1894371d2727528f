/** Reads a project from disk, in Node. */
import { messageOf, TenterError } from '../core/errors.js';
import type { UnityFiles } from './project.js';

interface Entry {
  name: string;
  isFile(): boolean;
}

interface FileSystem {
  existsSync(path: string): boolean;
  readdirSync(path: string, options: { withFileTypes: true }): Entry[];
  readFileSync(path: string): Uint8Array;
  realpathSync(path: string): string;
  statSync(path: string): { isFile(): boolean };
}

// Reached through `process`, so that a bundler sees no import of a Node module.
declare const process: { getBuiltinModule(name: 'fs'): FileSystem };

/** Unity's caches and output can be far larger than the project. */
const isSkipped = (path: string): boolean =>
  /^(?:Temp|Logs|obj|Builds?|Library\/(?!PackageCache$)[^/]*)$|(?:^|\/)(?:\.[^/]*|node_modules)$/.test(
    path,
  );

/** Library holds the packages that were downloaded, which are seldom needed. */
const byNeed = (a: string, b: string): number =>
  Number(a === 'Library') - Number(b === 'Library') || (a < b ? -1 : 1);

/**
 * In Node, opens a project's folder. Files are listed and read only as they are needed.
 * `subfolders` narrows the listing.
 */
export function readFolder(folder: string, subfolders: readonly string[] = ['']): UnityFiles {
  const fs = process.getBuiltinModule('fs');
  if (!fs.existsSync(folder)) throw new TenterError(`readFolder: ${folder} does not exist`);

  function* list(path: string, visited: Set<string>): Generator<string> {
    let entries: Map<string, Entry>;
    try {
      const real = fs.realpathSync(`${folder}/${path}`);
      if (fs.statSync(real).isFile()) return yield path;
      if (visited.has(real)) return; // a link may lead back up
      visited.add(real);
      entries = new Map(
        fs.readdirSync(real, { withFileTypes: true }).map((entry) => [entry.name, entry]),
      );
    } catch {
      return; // a broken link or a closed folder: any asset in it is reported as missing
    }
    for (const name of [...entries.keys()].sort(byNeed)) {
      const inner = path ? `${path}/${name}` : name;
      if (isSkipped(inner)) continue;
      if (entries.get(name)?.isFile()) yield inner;
      else yield* list(inner, visited);
    }
  }

  return {
    *keys() {
      const visited = new Set<string>();
      for (const subfolder of subfolders) yield* list(subfolder, visited);
    },
    get(path) {
      // A path can come from a package, and must not reach outside the project.
      if (path.split(/[/\\]/).includes('..') || path.includes('\0')) return undefined;
      try {
        return fs.readFileSync(`${folder}/${path}`);
      } catch (cause) {
        if (/^(?:ENOENT|ENOTDIR|EISDIR|ENAMETOOLONG)$/.test((cause as { code: string }).code))
          return undefined;
        throw new TenterError(`${path} could not be read: ${messageOf(cause)}`, { cause });
      }
    },
  };
}
