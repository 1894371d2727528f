/** The panel's frame: its header, tabs and status line, and when they are refreshed. */
import { messageOf } from '../../core/errors.js';
import type { UINode, Vector2 } from '../../index.js';
import { targetsOf } from '../copies.js';
import type { Inspector } from '../inspector.js';
import { PickCycle, pickAll } from '../pick.js';
import { hasProperty, isWhole, writePath } from '../properties.js';
import { atlasTab } from './atlas-tab.js';
import { clicksTab } from './clicks-tab.js';
import { brief, button, iconButton, make, nameOf } from './dom.js';
import { drawsTab } from './draws-tab.js';
import { nodesTab } from './nodes-tab.js';
import { Overlay, type Picker } from './overlay.js';
import { profileTab } from './profile-tab.js';
import { css } from './style.js';
import type { Panel, Tab } from './tab.js';

const tabMakers = {
  Nodes: nodesTab,
  Draws: drawsTab,
  Profile: profileTab,
  Atlas: atlasTab,
  Clicks: clicksTab,
};

/** In milliseconds. A refresh that is slow, as in a huge scene, is put off for longer. */
const shortestPause = 150;

// A game that listens on the window must not act on what is meant for the panel. Releases go
// through, since the press may have been the game's.
const keptEvents = [
  'keydown',
  'keypress',
  'wheel',
  'pointerdown',
  'mousedown',
  'touchstart',
  'click',
  'dblclick',
  'contextmenu',
];

/**
 * How far down the panel starts. The button that opened it will most likely close it too, so the
 * panel stays below a bar that is above the canvas, and below the focused element if that is high up.
 */
function clearanceFor(canvas: HTMLCanvasElement): number {
  const edges = [
    canvas.getBoundingClientRect().top,
    document.activeElement?.getBoundingClientRect().bottom ?? 0,
  ];
  return Math.max(0, ...edges.filter((edge) => edge < innerHeight / 4));
}

class Frame implements Panel {
  readonly host = document.createElement('tenter-inspector');
  readonly overlay: Overlay;
  private readonly tabs: { name: string; tab: Tab; header: HTMLElement }[];
  private readonly body = make('div.body', { role: 'tabpanel' });
  private readonly status = make('p.status', { role: 'alert' });
  private readonly pick = button(
    'Pick',
    () => this.togglePicking(),
    'Click a graphic to select it. Pick the same point again for the one behind it',
  );
  private readonly cycle = new PickCycle();
  private readonly ids = new WeakMap<UINode, number>();
  private lastId = 0;
  private picked: UINode | null = null;
  private current: Tab | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pause = shortestPause;

  private readonly picker: Picker = {
    hover: (point) => {
      this.overlay.hovered = this.inspector.pick(...point);
      this.overlay.invalidate();
    },
    choose: (point) => this.choose(point),
  };

  constructor(
    readonly inspector: Inspector,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.overlay = new Overlay(inspector, canvas);
    this.tabs = Object.entries(tabMakers).map(([name, makeTab]) => ({
      name,
      tab: makeTab(this),
      header: Object.assign(
        button(name, () => this.show(name)),
        { role: 'tab' },
      ),
    }));
    const shadow = this.host.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.overlay.element, this.makeWindow());
    this.listen();
  }

  private makeWindow(): HTMLElement {
    const flip = (name: string) => () => this.attempt(() => panel.classList.toggle(name));
    const header = make(
      'header',
      {},
      make('b', {}, 'Tenter'),
      this.pick,
      iconButton('⇄', 'Move to the other side', flip('moved')),
      iconButton('–', 'Fold or unfold', flip('folded')),
      iconButton('×', 'Close the inspector', () => this.inspector.close()),
    );
    const tabs = make('div.tabs', { role: 'tablist' }, ...this.tabs.map((each) => each.header));
    const panel = make(
      'aside',
      { ariaLabel: 'Tenter inspector' },
      header,
      tabs,
      this.body,
      this.status,
    );
    panel.style.setProperty('--top', `${clearanceFor(this.canvas)}px`);
    return panel;
  }

  private listen(): void {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true, passive: true };
    const changed = (): void => {
      this.overlay.invalidate();
      this.timer ??= setTimeout(() => this.refresh(), this.pause);
    };
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && this.overlay.picker) this.attempt(() => this.stopPicking());
    };
    for (const type of keptEvents) {
      this.host.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    this.host.addEventListener('focusout', changed);
    addEventListener('scroll', () => this.overlay.invalidate(), options);
    addEventListener('resize', changed, options);
    addEventListener('keydown', onKey, options);
    this.inspector.onChange = changed;
    this.inspector.cleanUps.push(() => {
      stop.abort();
      clearTimeout(this.timer);
      this.inspector.onChange = () => {};
      this.host.remove();
    });
  }

  private stopPicking(): void {
    this.overlay.picker = this.overlay.hovered = null;
  }

  private togglePicking(): void {
    this.attempt(() => {
      if (this.overlay.picker === this.picker) this.stopPicking();
      else this.overlay.picker = this.picker;
    });
  }

  private choose(point: Vector2): void {
    const { inspector } = this;
    if (inspector.selected !== this.picked) this.cycle.reset();
    const stack = pickAll(inspector.ui, point);
    this.picked = this.cycle.next(stack, point, inspector.selected, 4 * devicePixelRatio);
    inspector.selected = this.picked;
    this.show('Nodes');
  }

  get selection(): UINode[] {
    return this.inspector.selected ? [this.inspector.selected] : [];
  }

  idOf(node: UINode): number {
    if (!this.ids.has(node)) this.ids.set(node, ++this.lastId);
    return this.ids.get(node) as number;
  }

  childrenOf(node: UINode | null): readonly UINode[] {
    return node ? node.children : this.inspector.ui.roots;
  }

  write(path: string, valueFor: (node: UINode) => unknown): void {
    for (const node of this.selection.flatMap((each) => targetsOf(each, path))) {
      if (isWhole(path) || hasProperty(node, path)) writePath(node, path, valueFor(node));
    }
  }

  show(name: string): void {
    for (const each of this.tabs) {
      each.header.ariaSelected = `${each.name === name}`;
      if (each.name !== name || each.tab === this.current) continue;
      this.current?.leave?.();
      this.current = each.tab;
      this.overlay.marks = {};
      this.body.replaceChildren(each.tab.element);
    }
    this.attempt(() => this.stopPicking());
  }

  readonly attempt = (edit: () => void): boolean => {
    let problem = '';
    try {
      edit();
    } catch (error) {
      problem = messageOf(error);
    }
    this.status.textContent = brief(problem);
    this.refresh();
    return !problem;
  };

  link(node: UINode, label = nameOf(node)): HTMLElement {
    const onclick = (): void => {
      if (node.destroyed) return;
      this.inspector.selected = node;
      this.show('Nodes');
    };
    return make('button.link', { type: 'button', title: brief(node.path), onclick }, label);
  }

  private refresh(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.inspector.closed) return;
    const start = performance.now();
    this.pick.ariaPressed = `${this.overlay.picker === this.picker}`;
    if (this.body.offsetParent) this.current?.refresh();
    this.overlay.invalidate();
    this.pause = Math.max(shortestPause, (performance.now() - start) * 10);
  }
}

export function openPanel(inspector: Inspector, canvas: HTMLCanvasElement): HTMLElement {
  const frame = new Frame(inspector, canvas);
  // Outside the body, where a transform would move it along with the page.
  document.documentElement.append(frame.host);
  frame.show('Nodes');
  return frame.host;
}
