/** The one scene that `tenter edit` may write, and the pictures and fonts that are added beside it. */
import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { listFor } from '../web/editor/file/kinds.ts';
import { formatScene } from '../web/unity/format-scene.ts';
import { replace } from './output.ts';

const starter = formatScene({
  version: 1,
  root: {
    name: 'Canvas',
    canvasScaler: {
      uiScaleMode: 'scaleWithScreenSize',
      referenceResolution: [1280, 720],
      screenMatchMode: 'expand',
    },
    children: [],
  },
});

export class SceneFile {
  /** Links are followed, so that saving does not replace one. */
  readonly path: string;
  /** Where the scene's relative URLs start. */
  readonly folder: string;
  // The page works with plain text. These are put back as it is saved.
  private mark = '';
  private lineEnd = '\n';

  /** Makes the file if there is none. */
  constructor(given: string) {
    if (!existsSync(given)) {
      mkdirSync(dirname(given), { recursive: true });
      replace(resolve(given), starter);
    }
    this.path = realpathSync(given);
    this.folder = realpathSync(dirname(given));
    if (!this.read()?.trim()) replace(this.path, starter);
  }

  /** Null if it has been deleted. */
  read(): string | null {
    if (!existsSync(this.path)) return null;
    const bytes = readFileSync(this.path);
    const text = bytes.toString();
    if (!Buffer.from(text).equals(bytes)) {
      throw new Error(`${basename(this.path)} is not UTF-8 text; save it as UTF-8`);
    }
    this.mark = text.startsWith('\ufeff') ? '\ufeff' : '';
    this.lineEnd = text.includes('\r\n') && !/(?<!\r)\n/.test(text) ? '\r\n' : '\n';
    return text.slice(this.mark.length).replaceAll(this.lineEnd, '\n');
  }

  /** False if someone else has changed it since the page read `expected`. */
  write(text: string, expected: string): boolean {
    if ((this.read() ?? expected) !== expected) return false;
    replace(this.path, this.mark + text.replaceAll('\n', this.lineEnd), true);
    return true;
  }

  private holds(path: string): boolean {
    return path.startsWith(join(this.folder, sep));
  }

  /** Gives its `src`. A file that is already there is never replaced. */
  add(name: string, content: Buffer): string {
    const list = listFor(name);
    if (!list) throw new Error(`${name} is not a picture or a font`);
    const folder = join(this.folder, list);
    if (existsSync(folder) && !this.holds(realpathSync(folder))) {
      throw new Error(`${folder} is a link that leads out of the scene's folder`);
    }
    const extension = extname(name);
    const stem =
      name
        .slice(0, name.length - extension.length)
        .replace(/[^\p{L}\p{N}_-]+/gu, '_')
        .slice(-60) || '_';
    for (let copy = 1; ; copy++) {
      const src = `${list}/${stem}${copy > 1 ? `-${copy}` : ''}${extension}`;
      const path = join(this.folder, src);
      if (!existsSync(path)) replace(path, content, true);
      if (readFileSync(path).equals(content)) return src;
    }
  }

  /** A picture or font in the scene's folder, which the scene may be about to name. */
  assetAt(relative: string): string | undefined {
    const path = join(this.folder, relative);
    const real = existsSync(path) ? realpathSync(path) : '';
    return this.holds(real) && listFor(real) ? real : undefined;
  }
}
