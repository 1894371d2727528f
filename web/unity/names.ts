/** Names that are unique, and safe in any file system and URL. */

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const stemOf = (path: string): string => baseName(path).replace(/\.\w+$/, '');

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** File systems allow 255 bytes, and a character takes up to four. */
const longestName = 56;

/** One step of a path. It keeps letters of every script, and is never `..` or a Windows device. */
export function safeName(name: string): string {
  const letters = [...name.normalize().replace(/[\p{C}/\\:*?"<>|#%]/gu, '_')];
  const safe = letters
    .slice(0, longestName)
    .join('')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  return safe.replace(/^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|$)/i, '_');
}

/** Names that differ only in case are the same file on Windows and macOS. */
export class UniqueNames {
  private readonly counts = new Map<string, number>();

  take(stem: string, extension = ''): string {
    const key = (stem + extension).toLowerCase();
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count === 1 ? stem + extension : this.take(`${stem}-${count}`, extension);
  }
}
