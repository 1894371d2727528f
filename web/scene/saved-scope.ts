/** The lists of sprites, fonts and templates that one saved node declares. */
import { copyOf, resolved } from '../assets/declarations.js';
import type { Asset, AssetKind, Sheet } from './libraries.js';
import type { Template } from './templates.js';

type Json = Record<string, unknown>;

export type Kind = AssetKind | 'templates';
export type Named = Asset | Template;

/** Two scenes can declare one and the same sprite. */
export const identityOf = (item?: Named): unknown => (item as Asset | undefined)?.pointer ?? item;

const noItems = new Map<string, [Kind, string, Named]>();

export class SavedScope {
  /** Templates as they are saved. */
  readonly templates: [string, unknown][] = [];
  /** By kind and saved name. Most nodes declare nothing, and share one empty map. */
  private items = noItems;

  constructor(readonly parent?: SavedScope) {}

  get isEmpty(): boolean {
    return !this.items.size;
  }

  add(kind: Kind, name: string, item: Named): void {
    if (this.items === noItems) this.items = new Map();
    this.items.set(kind + name, [kind, name, item]);
  }

  /** What the name will mean here, once the saved nodes are loaded. */
  find(kind: Kind, name: string): Named | undefined {
    const own = this.isEmpty ? undefined : this.items.get(kind + name);
    return own?.[2] ?? this.parent?.find(kind, name);
  }

  /** Those that can be named again, since no frame of theirs would clash with another sheet's. */
  private wholeSheets(): Map<string, Sheet> {
    const whole = new Map<string, Sheet>();
    const sheets = new Set(Array.from(this.items.values(), ([, , item]) => (item as Asset).sheet));
    for (const sheet of sheets) {
      const isWhole = sheet?.names.every((name) => {
        const holder = this.find('sprites', name) as Asset | undefined;
        return holder && (holder.sheet ?? sheet) === sheet;
      });
      if (sheet && isWhole) whole.set(sheet.name, sheet);
    }
    return whole;
  }

  /**
   * A URL stays as it was written, unless it was relative to another place than `base`. Only a scene
   * has sheets; elsewhere each frame is a sprite.
   */
  lists(base: string, isScene = false): Json {
    const sheets = isScene ? this.wholeSheets() : new Map<string, Sheet>();
    const written = (file: Asset | Sheet) =>
      file.base === base ? copyOf(file.description) : resolved(file);
    const lists: Record<string, [string, unknown][]> = {
      sprites: [],
      spriteSheets: Array.from(sheets, ([name, sheet]) => [name, written(sheet)]),
      fonts: [],
      templates: this.templates,
    };
    for (const [kind, name, item] of this.items.values()) {
      const { sheet } = item as Asset;
      const isInSheet = sheet && sheets.get(sheet.name) === sheet && name === item.name;
      if (kind !== 'templates' && !isInSheet) lists[kind]?.push([name, written(item as Asset)]);
    }
    const filled = Object.entries(lists).filter(([, entries]) => entries.length);
    return Object.fromEntries(filled.map(([key, entries]) => [key, Object.fromEntries(entries)]));
  }
}
