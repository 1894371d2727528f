/** The form beside a viewer's canvas. Names come from files, so they are only ever set as text. */
import type { UINode } from '../index.js';
import { isShown, panelsOf, setShown } from './reveal.js';

/** Sizes are in CSS pixels. */
export const devices: Record<string, [width: number, height: number] | undefined> = {
  'Fit the window': undefined,
  'Monitor, 1920 × 1080': [1920, 1080],
  'Laptop, 1280 × 800': [1280, 800],
  'Ultrawide, 2560 × 1080': [2560, 1080],
  'Tablet, 1024 × 768': [1024, 768],
  'Phone, 844 × 390': [844, 390],
  'Upright phone, 390 × 844': [390, 844],
};

export const backgrounds: Record<string, string> = {
  Slate: '#4a5568',
  Black: '#000',
  White: '#fff',
  Checks: 'repeating-conic-gradient(#999 0 25%, #666 0 50%) 0 0 / 24px 24px',
};

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.style.cssText = style;
  made.append(...content);
  return made;
}

const row = 'display: flex; gap: 8px; align-items: center; margin: 4px 0;';
const scrolling = 'max-height: 30vh; overflow: auto; overflow-wrap: anywhere;';

const checkbox = (checked: boolean): HTMLInputElement =>
  Object.assign(element('input', 'flex: none'), { type: 'checkbox', checked });

const menuOf = (choices: object): HTMLSelectElement =>
  element('select', 'margin-left: auto', ...Object.keys(choices).map((name) => new Option(name)));

const section = (title: string, content: Node): HTMLElement =>
  Object.assign(element('details', 'margin: 8px 0', element('summary', '', title), content), {
    open: true,
  });

export class ViewerControls {
  readonly device = menuOf(devices);
  readonly background = menuOf(backgrounds);
  readonly reveals = checkbox(true);
  private readonly report = element(
    'div',
    `${scrolling} white-space: pre-wrap; font: 12px monospace`,
  );
  private readonly list = element('div', scrolling);
  private boxes = new Map<UINode, HTMLInputElement>();
  /** What was switched by hand, by path, so that it outlives a reload. */
  readonly choices = new Map<string, boolean>();

  constructor(parent: HTMLElement) {
    Object.assign(this.report, { id: 'report', tabIndex: 0 });
    parent.append(
      element('label', row, 'Device', this.device),
      element('label', row, 'Background', this.background),
      element('label', row, this.reveals, 'Bring a hidden screen into view'),
      section('Panels', this.list),
      section('Report', this.report),
    );
  }

  /** The scene's own calls and animations switch panels too. */
  readonly refresh = (): void => {
    for (const [node, box] of this.boxes) box.checked = !node.destroyed && isShown(node);
  };

  private choose(panel: UINode, shows: boolean): void {
    for (
      let node: UINode | null = panel;
      node && !node.destroyed;
      node = shows ? node.parent : null
    ) {
      setShown(node, shows);
      this.choices.set(node.path, shows);
    }
    this.refresh();
  }

  /** A message's list of nodes is folded away, so that the messages can be read through. */
  showReport(text: string): void {
    this.report.replaceChildren();
    for (const [, message = '', nodes] of text.matchAll(/(.*\n?)((?: {4}on .*\n?)*)/g))
      this.report.append(
        nodes ? element('details', '', element('summary', '', message), nodes) : message,
      );
  }

  listPanels(roots: readonly UINode[]): void {
    this.boxes = new Map(roots.flatMap(panelsOf).map((panel) => [panel, checkbox(false)]));
    this.list.replaceChildren();
    for (const [panel, box] of this.boxes) {
      const chosen = this.choices.get(panel.path);
      if (chosen !== undefined) setShown(panel, chosen);
      box.addEventListener('change', () => this.choose(panel, box.checked));
      let depth = 0;
      for (let node = panel.parent; node; node = node.parent) depth += Number(this.boxes.has(node));
      const label = element(
        'label',
        `${row} padding-left: ${depth}em`,
        box,
        panel.name || 'Unnamed',
      );
      this.list.append(Object.assign(label, { title: panel.path }));
    }
    this.refresh();
  }
}
