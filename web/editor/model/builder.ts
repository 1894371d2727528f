/** Builds the live scene again from its JSON. Sprites and fonts are loaded only when they change. */
import type { Scene, UI, UINode } from '../../index.js';
import { components } from '../../scene/schema.js';
import type { SceneJson } from './source-map.js';

const listOfType: Record<string, string> = { sprite: 'sprites', texture: 'sprites', font: 'fonts' };

/** For each key whose value is a name, the list that declares it. */
export const listOfKey = new Map([
  ['template', 'templates'],
  ...components
    .flatMap(({ fields }) => [...fields.values()])
    .filter(({ type }) => type in listOfType)
    .map(({ name, type }) => [name.replace(/.*\./, ''), listOfType[type]] as [string, string]),
]);

export class Builder {
  baseUrl: string | undefined;
  /** A hidden root that declares the sprites and fonts, so that they outlive each build. */
  private shelf: UINode | undefined;
  private shelved: string | undefined;
  private areFilesStale = false;
  /** Such as "sprites.frame", for what the latest scene that was built declares. */
  private declared: string[] = [];

  constructor(private readonly ui: UI) {}

  forgetFiles(): void {
    this.areFilesStale = true;
  }

  /** If it fails, what is showing stays. The caller destroys the root from before. */
  async build(scene: SceneJson): Promise<UINode> {
    const { ui, baseUrl } = this;
    const { sprites, spriteSheets, fonts, ...rest } = scene;
    const shelf = await this.stock({ sprites, spriteSheets, fonts });
    const declared = [
      ...ui.world.libraries.declaredAt(shelf.pointer).map(({ kind, name }) => `${kind}.${name}`),
      ...Object.keys(scene.templates ?? {}).map((name) => `templates.${name}`),
    ];
    this.checkRemovals(rest, new Set(declared));
    const root = await ui.load(rest as unknown as Scene, { baseUrl });
    this.declared = declared;
    return root;
  }

  private async stock(files: object): Promise<UINode> {
    const { ui, baseUrl, areFilesStale } = this;
    const key = JSON.stringify(files);
    if (this.shelf && key === this.shelved && !areFilesStale) return this.shelf;
    this.areFilesStale = false;
    this.shelved = undefined;
    const shelf = await ui.load(
      { version: 1, ...files, root: { active: false } },
      { baseUrl, ...(areFilesStale && { cache: 'reload' }) },
    );
    ui.world.exports.makeInternal(shelf.pointer);
    this.shelf?.destroy();
    this.shelf = shelf;
    this.shelved = key;
    return shelf;
  }

  /** The runtime would still find such a name, in the root that is showing. An app would not. */
  private checkRemovals(scene: object, declared: Set<string>): void {
    const removed = new Set(this.declared.filter((name) => !declared.has(name)));
    if (!removed.size) return;
    JSON.stringify(scene, (key, value) => {
      const name = typeof value === 'string' && `${listOfKey.get(key)}.${value}`;
      if (name && removed.has(name)) throw new Error(`scene: ${name} is missing, but still used`);
      return value;
    });
  }
}
