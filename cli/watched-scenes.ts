/** Scenes and the files that they name, which are all that a preview may serve of the disk. */
import { readFileSync, unwatchFile, watchFile } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { sourcesOf } from '../web/unity/sources.ts';

const origin = 'http://127.0.0.1';

function sourcesIn(file: string): Set<string> {
  try {
    return sourcesOf(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch {
    return new Set(); // the page shows what is wrong with it
  }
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
    return ['', ...sourcesIn(file)].flatMap((src) => {
      try {
        const served = new URL(src, origin + url);
        return served.origin === origin
          ? [[served.pathname, fileURLToPath(new URL(src, pathToFileURL(file)))]]
          : [];
      } catch {
        return []; // not a URL, as the page will say
      }
    });
  }

  fileAt(url: string): string | undefined {
    return this.filesByUrl.get(url);
  }
}
