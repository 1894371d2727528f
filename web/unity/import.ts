/** Imports scenes and prefabs from a project's files. */
import { TenterError, unexpected } from '../core/errors.js';
import type { Scene } from '../index.js';
import type { Importing } from './conversion.js';
import { Copies } from './copies.js';
import { entriesIn } from './entries.js';
import { Fonts } from './fonts.js';
import { GameObject, rootCanvases } from './hierarchy.js';
import { NoteList, noteLostUI } from './left-out.js';
import { safeName, stemOf, UniqueNames } from './names.js';
import { convertCanvases } from './nodes.js';
import { NodePaths } from './paths.js';
import { Prefabs } from './prefabs.js';
import { Project, type UnityFiles } from './project.js';
import type { Note } from './report.js';
import { sourcesOf } from './sources.js';
import { Sprites } from './sprites.js';
import { noteEventSystems } from './unmatched.js';

export interface ImportOptions {
  /** Paths of scenes and prefabs. Without it, every one that holds a UI. */
  entries?: readonly string[];
  /** Called often, with a line that says what is being done. */
  onProgress?: (message: string) => void;
}

export interface ImportedScene {
  /** Unique in this import, and safe as a file name. */
  name: string;
  /** The path of the scene or prefab that it came from. */
  source: string;
  /** The scene, whose `src` values are keys of `files`. */
  scene: Scene;
  /** Its sprites and fonts, by their `src`. */
  files: Map<string, Uint8Array>;
  /** What did not come across of this canvas. */
  report: Note[];
}

export interface UnityImport {
  /** One for each root canvas. There is at least one. */
  scenes: ImportedScene[];
  /** What did not come across, of every scene and of whole files. */
  report: Note[];
}

class NoCanvas extends TenterError {
  constructor(source: string, notes: Pick<Note, 'kind' | 'message'>[]) {
    const problems = new Set(
      notes.filter(({ kind }) => kind === 'asset').map(({ message }) => message),
    );
    super([`${source} holds no canvas`, ...problems].join('; '));
  }
}

class Importer {
  private readonly copies = new Copies();
  private readonly names = new UniqueNames();
  private readonly prefabs: Prefabs;
  private readonly assets: Pick<Importing, 'project' | 'sprites' | 'fonts'>;
  readonly result: UnityImport = { scenes: [], report: [] };

  constructor(private readonly project: Project) {
    this.prefabs = new Prefabs(project);
    this.assets = {
      project,
      sprites: new Sprites(project, this.copies),
      fonts: new Fonts(project, this.copies),
    };
  }

  private async filesOf(scene: Scene): Promise<Map<string, Uint8Array>> {
    const files = new Map<string, Uint8Array>();
    for (const src of sourcesOf(scene)) {
      const content = await this.copies.contents.get(src);
      if (content) files.set(src, content);
    }
    return files;
  }

  /** Adds all of a file's scenes and notes, or throws and adds none. */
  async add(source: string): Promise<void> {
    const transforms = this.prefabs.expand(this.project.file(source));
    const roots = transforms.map((transform) => new GameObject(transform));
    const canvases = rootCanvases(roots, !/\.unity$/i.test(source));
    const paths = new NodePaths(roots, canvases);
    const notes = new NoteList();
    const importing: Importing = {
      ...this.assets,
      paths,
      nodes: new Map(),
      note: (at, kind, message) => notes.add(at, kind, message),
    };
    const scenes = convertCanvases(importing);
    for (const root of roots) {
      noteLostUI(importing, root, !canvases.length);
      noteEventSystems(importing, root);
    }
    if (!canvases.length) throw new NoCanvas(source, notes.list);

    const made = new Map<GameObject | undefined, ImportedScene>();
    for (const [canvas, scene] of scenes) {
      const stem = [stemOf(source), ...(canvases.length > 1 ? [canvas.name] : [])].join('-');
      const name = this.names.take(safeName(stem));
      made.set(canvas, { name, source, scene, files: await this.filesOf(scene), report: [] });
    }
    for (const { at, kind, message } of notes.list) {
      const owner = made.get(at.lineage.find((each) => made.has(each)));
      const note = { kind, message, source, scene: owner?.name ?? '', node: at.path };
      for (const { report } of owner ? [owner] : made.values()) report.push(note);
      this.result.report.push(note);
    }
    for (const scene of made.values()) this.result.scenes.push(scene);
  }
}

function checkArguments(files: UnityFiles, { entries = [] }: ImportOptions): void {
  if (typeof files?.keys !== 'function' || typeof files.get !== 'function') {
    const expected = 'a Map of paths to bytes, or what readFolder gives';
    throw new TenterError(unexpected('importUnity: files', files, expected));
  }
  if (!Array.isArray(entries) || entries.some((entry) => typeof entry !== 'string')) {
    throw new TenterError(unexpected('importUnity: entries', entries, 'an array of paths'));
  }
}

/**
 * Converts Unity scenes and prefabs. A file that fails goes in the report. If all fail, this
 * rejects with a TenterError that says what to do.
 */
export async function importUnity(
  files: UnityFiles,
  options: ImportOptions = {},
): Promise<UnityImport> {
  checkArguments(files, options);
  const { onProgress = () => {} } = options;
  const importer = new Importer(new Project(files, onProgress));
  const entries = options.entries ?? entriesIn(files.keys());
  const failures: Note[] = [];
  for (const [index, source] of entries.entries()) {
    onProgress(`Importing ${index + 1} of ${entries.length}: ${source}`);
    try {
      await importer.add(source);
    } catch (error) {
      if (!(error instanceof TenterError)) throw error;
      // Among many files, most are expected to be about something else.
      const kind = error instanceof NoCanvas && entries.length > 1 ? 'skipped' : 'file';
      failures.push({ kind, message: error.message, source, scene: '', node: '' });
    }
  }
  const { scenes, report } = importer.result;
  if (scenes.length) return { scenes, report: [...failures, ...report] };
  throw new TenterError(
    failures
      .filter(({ kind }) => kind === 'file')
      .map(({ message }) => message)
      .join('\n') || 'there is no scene or prefab with a UI to import',
  );
}
