/** Files that are dropped, pasted or chosen, and tiles that are dragged to the stage. */
import type { UINode, Vector2 } from '../../index.js';
import { lineageOf, memberOf } from '../../inspector/tree.js';
import type { List } from '../file/kinds.js';
import { addNodeFor, declareFile } from '../model/files.js';
import { writeValue } from '../model/values.js';
import { type FileActions, tileType } from './files-tab.js';
import type { Workbench } from './workbench.js';

export class Dropping implements FileActions {
  constructor(private readonly bench: Workbench) {
    const { element } = bench;
    element.ondragover = (event) => {
      const isWanted = event.dataTransfer?.types.some(
        (type) => type === 'Files' || type === tileType,
      );
      if (isWanted) event.preventDefault();
    };
    element.addEventListener('drop', (event) => this.onDrop(event), { capture: true });
  }

  private onDrop(event: DragEvent): void {
    const { stage } = this.bench;
    const [files, tile] = [
      [...(event.dataTransfer?.files ?? [])],
      event.dataTransfer?.getData(tileType),
    ];
    if (!files.length && !tile) return;
    event.preventDefault();
    const point = event.composedPath().includes(stage.element) ? stage.pointOf(event) : undefined;
    if (!tile) this.addFiles(files, point);
    else if (point) this.addNode(...(JSON.parse(tile) as [List, string]), point);
  }

  /** With a point of the stage, each is also put there. */
  addFiles(files: File[], point?: Vector2): void {
    const { bench } = this;
    const addAll = async (): Promise<void> => {
      for (const [index, file] of files.entries()) {
        const key = `drop ${index} ${performance.now()}`;
        const declared =
          bench.saver && (await declareFile(bench.session, bench.saver.store, file, key));
        if (declared && point)
          this.addNode(...declared, [point[0] + index * 16, point[1] + index * 16], key);
      }
    };
    if (!point) bench.side.show('Assets');
    addAll().catch((error) => bench.complain(error));
  }

  /** A font that lands on a text becomes its font. Anything else gets a node, in the panel under it. */
  addNode(list: List, name: string, point?: Vector2, key?: string): void {
    const { session, stage } = this.bench;
    const work = (): void => {
      const { map, root } = session.editable;
      const stack = point ? stage.stackAt(point) : session.selection;
      const text = list === 'fonts' && stack.slice(0, 2).find((node) => node.text);
      const holdsOthers = (node: UINode) =>
        node.children.length && map.descriptionOf(node) && !memberOf(node, 'selectable');
      const parent = (stack[0] && lineageOf(stack[0]).find(holdsOthers)) ?? root;
      if (text) writeValue(session, text, 'text.font', name);
      else addNodeFor(session, list, name, parent, point && stage.viewport.toDisplay(point));
    };
    this.bench.attempt(() => session.edit(work, key));
  }
}
