/** Scenes and the files that they name, which are all that a preview may serve of the disk. */
import { readFileSync, unwatchFile, watchFile } from 'node:fs';
import { basename } from 'node:path';
import querystring from 'node:querystring';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Scene } from '../web/index.ts';
import { sourcesOf } from '../web/unity/sources.ts';

const origin = 'http://127.0.0.1';

const readJson = (file: URL) => JSON.parse(new TextDecoder().decode(readFileSync(file)));

/** The pictures and further sheets that a sprite sheet's own file names, relative to the scene. */
function picturesOf(src: string, scene: URL, seen = new Set<string>()): string[] {
  const file = new URL(src, scene);
  if (seen.has(file.href)) return [];
  seen.add(file.href);
  const { meta, textures = [meta] } = readJson(file);
  const beside = (name: string) => src.replace(/[^/]*$/, () => name);
  const related: string[] = meta?.related_multi_packs?.map(beside) ?? [];
  return [
    ...textures.map((page: { image: string }) => beside(page.image)),
    ...related.flatMap((other) => [other, ...orNone(() => picturesOf(other, scene, seen))]),
  ];
}

/** What cannot be read is left for the page to report. */
function orNone<Item>(list: () => Item[]): Item[] {
  try {
    return list();
  } catch {
    return [];
  }
}

function sourcesIn(file: URL): string[] {
  const scene: Scene = readJson(file);
  const sheets = Object.values(scene.spriteSheets ?? {});
  // Nodes name files too: in image.src, and in their own assets.
  const ofNodes = sourcesOf({ ...scene, templates: { root: scene.root } });
  return [
    ...sourcesOf(scene),
    ...ofNodes,
    ...sheets.flatMap(({ src }) => orNone(() => picturesOf(src, file))),
  ];
}

export class WatchedScenes {
  /** The URL of each scene. */
  readonly urls: string[];
  private filesByUrl = new Map<string, string>();
  private watched = new Set<string>();

  constructor(
    private readonly files: string[],
    private readonly onChange: () => void,
  ) {
    this.urls = files.map(
      (file, index) => `${index ? `/${index}` : ''}/${encodeURIComponent(basename(file))}`,
    );
    this.refresh();
  }

  /** Polling follows a file that is replaced, deleted or not there yet, on any file system. */
  private refresh(): void {
    this.filesByUrl = new Map(
      this.files.flatMap((file, index) => this.filesOf(file, this.urls[index] ?? '')),
    );
    const [before, now] = [this.watched, new Set(this.filesByUrl.values())];
    for (const file of before) if (!now.has(file)) unwatchFile(file);
    for (const file of now) {
      if (!before.has(file)) watchFile(file, { interval: 200, persistent: false }, this.changed);
    }
    this.watched = now;
  }

  private readonly changed = (): void => {
    this.refresh();
    this.onChange();
  };

  private filesOf(file: string, url: string): [string, string][] {
    const scene = pathToFileURL(file);
    const entryOf = (src: string): [string, string][] => {
      const served = new URL(src, origin + url);
      if (served.origin !== origin) return [];
      return [[querystring.unescape(served.pathname), fileURLToPath(new URL(src, scene))]];
    };
    return ['', ...orNone(() => sourcesIn(scene))].flatMap((src) => orNone(() => entryOf(src)));
  }

  /** What the import wrote beside each scene, under the scene's name if there are several. */
  get report(): string {
    const sectionOf = (file: string): string[] => {
      const text = readFileSync(`${file.replace(/\.json$/i, '')}.report.txt`, 'utf8');
      return text ? [this.files.length > 1 ? `== ${basename(file)} ==\n${text}` : text] : [];
    };
    return this.files.flatMap((file) => orNone(() => sectionOf(file))).join('\n');
  }

  fileAt(url: string): string | undefined {
    return this.filesByUrl.get(querystring.unescape(url));
  }
}
