/** Puts the editor's panes together, lends the inspector's views their panel, and runs the frames. */

import { messageOf } from '../../core/errors.js';
import type { UI, UINode } from '../../index.js';
import { internalTopOf } from '../../inspector/copies.js';
import { Inspector } from '../../inspector/inspector.js';
import { brief, button, make, nameOf } from '../../inspector/panel/dom.js';
import { Overlay } from '../../inspector/panel/overlay.js';
import type { Panel, Tab } from '../../inspector/panel/tab.js';
import { hasProperty, isWhole } from '../../inspector/properties.js';
import { FrameLoop } from '../../surface/frame-loop.js';
import { Saver } from '../file/saver.js';
import type { SceneStore } from '../file/store.js';
import { JsonView } from '../json/json-view.js';
import { Session } from '../model/session.js';
import { savedChildrenOf } from '../model/source-map.js';
import { writeValue } from '../model/values.js';
import { deviceFor } from '../stage/devices.js';
import { Stage } from '../stage/stage.js';
import { Actions } from './actions.js';
import { Dropping } from './dropping.js';
import { type MenuGroup, openMenu } from './menu.js';
import { Notices } from './notices.js';
import { listenToKeys } from './shortcuts.js';
import { SidePane } from './side-pane.js';
import { tool } from './svg.js';
import { toolbar, zoomBar } from './toolbar.js';
import { TreePane } from './tree-pane.js';

/** In milliseconds. While frames run, the panes are refreshed this often. */
const pause = 100;

export class Workbench implements Panel {
  readonly element = make('div.editor');
  readonly session: Session;
  readonly inspector: Inspector;
  readonly overlay: Overlay;
  readonly stage: Stage;
  readonly actions: Actions;
  readonly json: JsonView;
  readonly dropping: Dropping;
  readonly side: SidePane;
  saver: Saver | undefined;

  private readonly tree: TreePane;
  private readonly notices = new Notices(this);
  private readonly bars: [top: Tab, zoom: Tab];
  private readonly stop = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly ui: UI,
    canvas: HTMLCanvasElement,
  ) {
    const { signal } = this.stop;
    const session = new Session(ui);
    this.session = session;
    this.inspector = new Inspector(ui);
    this.overlay = new Overlay(this.inspector, canvas);
    this.stage = new Stage(session, this, canvas, signal);
    this.actions = new Actions(session, this);
    this.json = new JsonView(session, signal);
    this.tree = new TreePane(session, this);
    this.dropping = new Dropping(this);
    this.side = new SidePane(this);
    this.bars = [toolbar(this), zoomBar(this)];
    this.assemble();
    this.connect();
    listenToKeys(this, signal);
    this.side.show('Properties');
  }

  private assemble(): void {
    const { element, stage, tree, actions } = this;
    const menuButton = (name: 'plus' | 'more', label: string, groups: () => MenuGroup[]) =>
      tool(name, label, ({ currentTarget }) => {
        const { left, bottom } = (currentTarget as Element).getBoundingClientRect();
        openMenu(element, left, bottom + 4, groups());
      });
    const treeBar = make(
      'div.bar',
      {},
      tree.search,
      menuButton('plus', 'Add', () => actions.addMenu()),
      menuButton('more', 'Node menu', () => actions.nodeMenu()),
    );
    // A narrow editor has room for one pane at a time.
    const switches = ['Tree', 'Inspect'].map((name) =>
      button(name, () =>
        this.attempt(() => element.classList.toggle('inspecting', name !== 'Tree')),
      ),
    );
    element.append(
      this.bars[0].element,
      make('div.pane.outline', {}, treeBar, tree.tree.element),
      make('div.middle', {}, stage.element, this.bars[1].element, this.notices.element),
      this.json.element,
      this.side.element,
      make('div.tabs.switch', {}, ...switches),
    );
    tree.tree.element.oncontextmenu = (event) => this.showMenu(event, tree.tree.nodeAt(event));
    stage.element.oncontextmenu = (event) =>
      this.showMenu(event, stage.stackAt(stage.pointOf(event))[0]);
  }

  private showMenu(event: MouseEvent, node: UINode | undefined): void {
    const { session } = this;
    if (session.isPlaying) return;
    event.preventDefault();
    this.stage.cancel();
    if (node && !session.selection.includes(node)) session.selection = [node];
    openMenu(this.element, event.clientX, event.clientY, this.actions.nodeMenu());
  }

  private connect(): void {
    const { ui, session, stage } = this;
    // While editing, time stands still.
    ui.loop = new FrameLoop(ui.world, window, (dt) => {
      ui.frame(session.isPlaying ? dt : 0);
      return session.isPlaying;
    });
    // Every build would tell again of a material that only the app defines.
    const told = new Set<string>();
    ui.on('error', (error) => {
      if (!told.has(messageOf(error))) this.complain(error);
      told.add(messageOf(error));
    });
    session.onRefusal = (message) => this.complain(message);
    session.onBuild = (root) => {
      stage.viewport.show(root);
      // Straight away, or the views would hold destroyed nodes until their next refresh.
      this.refresh();
    };
    session.listen(() => {
      this.json.showText();
      this.changed();
    });
    this.actions.rename = () => this.tree.rename();
    this.inspector.onChange = () => this.changed();
    stage.viewport.onChange = () => {
      this.bars[1].refresh();
      this.changed();
    };
    this.element.addEventListener('focusout', () => this.changed());
    // Before a drag takes hold of nodes that the end of a burst would replace.
    this.element.addEventListener('pointerdown', () => session.flush(), { capture: true });
  }

  private changed(): void {
    if (this.stop.signal.aborted) return;
    this.stage.draw();
    this.overlay.invalidate();
    this.timer ??= setTimeout(() => this.refresh(), pause);
  }

  refresh(): void {
    const { inspector, session } = this;
    if (this.stop.signal.aborted) return;
    const selected = session.selection.at(-1) ?? null;
    if (inspector.selected !== selected) inspector.selected = selected;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.element.classList.toggle('playing', session.isPlaying);
    for (const view of [this.json, ...this.bars, this.tree, this.side, this.notices])
      view.refresh();
    this.stage.draw();
    this.overlay.invalidate();
  }

  async open(store: SceneStore): Promise<void> {
    const saver = new Saver(this.session, store);
    saver.onChange = (notice) => {
      if (notice) this.notices.say(notice);
      this.changed();
    };
    await this.saver?.sync();
    await saver.open(() => {
      this.saver?.close();
      this.saver = saver;
    });
    if (!this.session.shown) this.json.element.hidden = false; // there is nothing else to see
    this.stage.viewport.setDevice(deviceFor(this.session.shown?.root));
    this.refresh();
  }

  close(): void {
    this.session.flush();
    this.stop.abort();
    this.saver?.close();
    this.ui.destroy();
  }

  complain(error: unknown): void {
    this.notices.say(messageOf(error));
  }

  readonly attempt = (edit: () => unknown): boolean => {
    let problem = '';
    try {
      edit();
    } catch (error) {
      problem = messageOf(error);
    }
    this.notices.say(problem);
    this.refresh();
    return !problem;
  };

  get selection(): readonly UINode[] {
    return this.session.selection;
  }

  idOf(node: UINode): number {
    return this.session.idOf(node);
  }

  childrenOf(node: UINode | null): readonly UINode[] {
    const root = this.session.shown?.root;
    return node ? savedChildrenOf(node) : root ? [root] : [];
  }

  write(path: string, valueFor: (node: UINode) => unknown): void {
    const { session } = this;
    const nodes = session.selection.filter((node) => isWhole(path) || hasProperty(node, path));
    const key = isWhole(path) ? undefined : `${path} ${nodes.map((node) => session.idOf(node))}`;
    session.edit(() => {
      for (const node of nodes) writeValue(session, node, path, valueFor(node));
    }, key);
  }

  link(node: UINode, label = nameOf(node)): HTMLElement {
    const saved = internalTopOf(node)?.parent ?? node;
    this.idOf(saved);
    const onclick = (): void => {
      const live = this.session.successorOf(saved);
      if (live) this.session.selection = [live];
      this.side.show('Properties');
    };
    return make('button.link', { type: 'button', title: brief(node.path), onclick }, label);
  }
}
