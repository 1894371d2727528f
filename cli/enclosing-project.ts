/** Finds the Unity project that a file lies in. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export interface ProjectPlace {
  folder: string;
  /** Where its assets are, if not everywhere in it. */
  subfolders?: string[];
}

/** From the nearest up. */
const ancestorsOf = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...ancestorsOf(dirname(path))];

/** Such as com.studio.menus. */
const isPackageName = (name: string): boolean => /^[a-z]+(?:\.[a-z\d_-]+){2,}$/.test(name);

/** Every project has ProjectSettings, but part of one may be all that was copied. */
export function enclosingProject(file: string): ProjectPlace | undefined {
  const ancestors = ancestorsOf(file);
  const subfolders = ['Assets', 'Packages', 'Library'];
  const whole = ancestors.find((folder) =>
    ['ProjectSettings', 'Assets'].every((name) => existsSync(join(folder, name))),
  );
  if (whole) return { folder: whole, subfolders };
  const inPackage = ancestors.find((folder) => isPackageName(basename(folder)));
  if (inPackage) {
    const folder = dirname(inPackage);
    if (basename(folder) === 'Packages') return { folder: dirname(folder), subfolders };
    return { folder, subfolders: readdirSync(folder).filter(isPackageName) };
  }
  const assets = ancestors.findLast((folder) => basename(folder) === 'Assets');
  return assets === undefined ? undefined : { folder: dirname(assets), subfolders };
}
