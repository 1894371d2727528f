/** What the conversion of one root canvas knows, and what it gathers. */
import { TenterError } from '../core/errors.js';
import type { FontDescription, SpriteDescription } from '../index.js';
import type { Playback } from './animators.js';
import { orError } from './attempts.js';
import { Declarations } from './copies.js';
import { defaultFont, type Font, type Fonts } from './fonts.js';
import type { GameObject, Part } from './hierarchy.js';
import { baseName } from './names.js';
import type { AssetReference, Field } from './objects.js';
import type { NodePaths } from './paths.js';
import type { Project } from './project.js';
import type { NoteKind } from './report.js';
import type { Sprites } from './sprites.js';

export type Json = Record<string, unknown>;

/** What all the scenes of one file share. */
export interface Importing {
  project: Project;
  sprites: Sprites;
  fonts: Fonts;
  paths: NodePaths;
  /** The nodes that have been converted so far, without their children. */
  nodes: Map<GameObject, NodeConversion>;
  note(at: GameObject, kind: NoteKind, message: string): void;
}

/** An asset as the report names it. */
export function nameOf(project: Project, { guid, fileId }: AssetReference): string {
  if (guid.startsWith('0'.repeat(16))) return `Unity's built-in asset ${fileId}`;
  const path = project.find(guid);
  return path === undefined ? `${guid} (not in the project)` : baseName(path);
}

export class SceneConversion {
  readonly sprites = new Declarations<SpriteDescription>();
  readonly fonts = new Declarations<FontDescription>();
  readonly paths: NodePaths;

  constructor(
    readonly importing: Importing,
    readonly root: GameObject,
  ) {
    this.paths = importing.paths;
  }
}

/** Resolves the references of one game object's components, and reports those that fail. */
export class NodeConversion {
  readonly project: Project;
  /** What it becomes. */
  readonly node: Json = {};
  /** The components that came across, in order. */
  readonly parts: Part[] = [];
  /** What it animates, if anything. */
  playback: Playback | undefined;

  constructor(
    readonly scene: SceneConversion,
    readonly gameObject: GameObject,
  ) {
    this.project = scene.importing.project;
  }

  note(kind: NoteKind, message: string): void {
    this.scene.importing.note(this.gameObject, kind, message);
  }

  /** Reports an asset that `read` cannot have, and goes on without it. */
  attempt<Result>(read: () => Result): Result | undefined {
    const result = orError(read);
    if (!(result instanceof TenterError)) return result;
    this.note('asset', result.message);
    return undefined;
  }

  /** Undefined for a null reference, and for an asset that cannot be had. */
  withAsset<Result>(field: Field, use: (asset: AssetReference) => Result): Result | undefined {
    const { asset } = field;
    if (!asset) {
      if (field.fileId)
        this.note('asset', `asset ${field.fileId} was made by a script, and has no file`);
      return undefined;
    }
    const result = this.attempt(() => use(asset));
    const conflict = this.project.conflictOf(asset.guid);
    if (conflict) this.note('asset', conflict);
    return result;
  }

  sprite(field: Field, kind: 'sprite' | 'texture'): string | undefined {
    const { sprites, importing } = this.scene;
    return this.withAsset(field, (asset) =>
      sprites.declare(`${kind} ${asset.guid} ${asset.fileId}`, () =>
        importing.sprites[kind](asset),
      ),
    );
  }

  /** The font, and its name in the scene unless it is the default. */
  font(field: Field): [Font, string | undefined] {
    const font =
      this.withAsset(field, ({ guid }) => this.scene.importing.fonts.font(guid)) ?? defaultFont;
    for (const problem of font.problems) this.note('asset', problem);
    const { name, description } = font;
    return [
      font,
      description &&
        this.scene.fonts.declare(JSON.stringify(description), () => [name, description]),
    ];
  }

  /** Undefined unless it refers to a node of this canvas, or to a component of one. */
  pathTo({ object }: Field): string | undefined {
    const { paths } = this.scene;
    return paths.between(this.gameObject, paths.ownerOf(object));
  }

  /** For a saved call, which can reach the file's other canvases too. */
  pathAnywhere({ object }: Field): string | undefined {
    const { paths } = this.scene;
    return paths.anywhere(this.gameObject, paths.ownerOf(object));
  }

  /** A reference that leads out of the canvas is reported under `label`. */
  path(field: Field, label: string): string | undefined {
    if (!field.fileId) return undefined;
    const path = this.pathTo(field);
    if (path === undefined)
      this.note('setting', `${label} refers to an object that is not in this canvas`);
    return path;
  }
}
