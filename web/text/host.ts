/** The browser's side of src/base/text_host.h. */

import type { Imports } from '../core/core.js';
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';
import { analyze } from './analysis.js';
import { type Cluster, Clusters } from './clusters.js';
import { readMarks } from './marks.js';
import type { PageFonts } from './page-fonts.js';

/** Clusters are forgotten when there are this many more than the scene had. */
const spareClusters = 50_000;

export class TextHost {
  readonly clusters = new Clusters((font, css, text) => this.pageFonts?.expect(font, css, text));
  /** Made with the first font. */
  pageFonts: PageFonts | undefined;
  /** What rich text has asked for, by name, and the assets that it got. */
  readonly asked = new Set<string | Pointer>();
  private mostClusters = spareClusters;
  private languageWatch: MutationObserver | undefined;

  constructor(private readonly world: World) {
    world.forgetters.push((object) => this.reconsider(object));
  }

  /** Lays out and draws every text again. */
  refresh(): void {
    this.clusters.clear();
    this.asked.clear();
    this.world.exports.refreshText();
    this.world.askForFrame();
  }

  /** Call when a name is declared, or an asset goes. */
  reconsider(nameOrAsset: string | Pointer): void {
    if (this.asked.has(nameOrAsset)) this.refresh();
  }

  private readonly evictClusters = (): void => {
    if (this.world.isDestroyed) return;
    this.refresh();
    this.world.exports.forceUpdate();
    this.mostClusters = this.clusters.count * 2 + spareClusters;
  };

  /** The forms of ideographs follow the page's `lang`. */
  private watchLanguage(): MutationObserver {
    const observer = new MutationObserver(() => this.refresh());
    observer.observe(document.documentElement, { attributeFilter: ['lang'] });
    return observer;
  }

  dispose(): void {
    this.languageWatch?.disconnect();
  }

  private noteCluster({ id, advances }: Cluster, results: Pointer): number {
    this.languageWatch ??= this.watchLanguage();
    this.world.floats.set(advances, results >> 2);
    if (this.clusters.count > this.mostClusters) {
      this.mostClusters = Infinity;
      setTimeout(this.evictClusters);
    }
    return id;
  }

  get imports(): Imports {
    const { world, clusters } = this;
    return {
      analyze(codes, stride, count, base) {
        const marks = readMarks(world, codes, stride, count);
        analyze(marks, base);
        for (const [index, mark] of marks.entries())
          world.words[(codes + index * stride) >> 2] = mark;
      },
      findCluster: (font, variant, codes, stride, count, advances, before, after) =>
        world.draws &&
        this.noteCluster(
          clusters.find(font, variant, readMarks(world, codes, stride, count), before, after),
          advances,
        ),
      kernClusters: (left, right) => clusters.kerning(left, right),
      measureCluster: (id, size, box) => world.words.set(clusters.box(id, size), box >> 2),
      readCluster(id, size, penX, penY, width, height, coverage) {
        const image = { id, size, penX, penY, left: 0, width, height };
        const { data } = clusters.draw([image], width, height).getImageData(0, 0, width, height);
        const { bytes } = world;
        for (let at = 0; at < width * height; at++)
          bytes[coverage + at] = data[at * 4 + 3] as number;
      },
    };
  }
}
