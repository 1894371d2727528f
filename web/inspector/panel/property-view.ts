/** The selected node's properties, a section for each component. */
import { hints } from '../../generated/hints.js';
import type { UINode } from '../../index.js';
import { effects, keyedComponents } from '../../scene/schema.js';
import { internalTopOf, originalOf } from '../copies.js';
import { effectsOf, type Property } from '../properties.js';
import { viewOf } from '../tree.js';
import { iconButton, make, nameOf, refiller } from './dom.js';
import { type Editor, editorFor } from './editors.js';
import type { Panel } from './tab.js';

export class PropertyView {
  readonly element = make('div.properties.scrolls');
  private readonly refill = refiller(this.element);
  private readonly editors = new Map<string, Editor>();
  private readonly folded = new Set<string>();

  constructor(
    private readonly panel: Panel,
    /** What it says while nothing is selected. */
    private readonly advice: string,
  ) {}

  refresh(): void {
    const node = this.panel.inspector.selected;
    const properties = node ? this.panel.inspector.properties(node) : [];
    const shape = properties.map(({ path, locked, choices, drivers }) => [
      path,
      locked,
      choices,
      drivers.map((driver) => [this.panel.idOf(driver.node), driver.component]),
    ]);
    this.refill([node && this.panel.idOf(node), shape], () => {
      this.editors.clear();
      if (!node) return [make('p.note', {}, this.advice)];
      const owners = [...new Set(properties.map(({ owner }) => owner))];
      const sections = owners.map((owner) =>
        this.section(
          node,
          owner,
          properties.filter((each) => each.owner === owner),
        ),
      );
      return [this.caution(node), ...sections, this.adder(node)];
    });
    for (const property of properties) this.editors.get(property.path)?.show(property);
  }

  private caution(node: UINode): HTMLElement | undefined {
    if (!internalTopOf(node)) return undefined;
    const original = originalOf(node);
    if (!original) return make('p.note', {}, 'A control made this node. Edits are not exported.');
    const link = this.panel.link(original);
    return make('p.note', {}, 'This is a copy of ', link, '. Edits go there too, to be exported.');
  }

  private editor(property: Property): HTMLElement {
    const { panel } = this;
    const { inspector } = panel;
    const { path } = property;
    const authored = (node: UINode) =>
      inspector.properties(node).find((each) => each.path === path)?.authored;
    const editor = editorFor(
      property,
      () => inspector.selected as UINode,
      (edit) => panel.attempt(() => panel.write(path, (node) => edit(authored(node)))),
    );
    this.editors.set(path, editor);
    return editor.element;
  }

  private row(node: UINode, property: Property): HTMLElement {
    const drivers = new Map(
      property.drivers.map(({ node: owner, component }) => [
        owner === node ? component : `${component} on ${nameOf(owner)}`,
        owner,
      ]),
    );
    const links = [...drivers].map(([label, owner]) =>
      this.panel.link(owner, `Driven by ${label}`),
    );
    const label = make(
      'span.label',
      { title: `${property.name}: ${property.doc}` },
      // A long name wraps between its words.
      ...property.name
        .replace(/.*\./, '')
        .split(/(?=[A-Z][a-z])/)
        .flatMap((word) => [word, make('wbr')]),
    );
    return make(
      'div.field',
      {},
      label,
      this.editor(property),
      links.length > 0 && make('div.drivers', {}, ...links),
    );
  }

  private section(node: UINode, owner: string, properties: Property[]): HTMLElement {
    const key = owner.split('.').pop() || 'node';
    const enabled = properties.find(({ name }) => name === 'enabled');
    const rows: HTMLElement[] = [];
    let group = '';
    for (const property of properties.filter((each) => each !== enabled)) {
      const prefix = property.name.replace(/\.?[^.]*$/, '');
      if (prefix && prefix !== group) rows.push(make('div.group', {}, prefix));
      group = prefix;
      rows.push(this.row(node, property));
    }
    const fold = (): void => {
      if (!this.folded.delete(key)) this.folded.add(key);
      title.ariaExpanded = `${!this.folded.has(key)}`;
    };
    const title = make(
      'button.title',
      {
        type: 'button',
        title: hints[key] ?? '',
        ariaExpanded: `${!this.folded.has(key)}`,
        onclick: fold,
      },
      make('span.twisty'),
      owner ? key : 'Node',
    );
    const remover = owner && iconButton('×', `Remove ${key}`, () => this.remove(owner));
    const header = make('div.heading', {}, title, enabled && this.editor(enabled), remover);
    return make('section', {}, header, make('div.fields', {}, ...rows));
  }

  private remove(owner: string): void {
    const { panel } = this;
    const [, index, key = ''] = owner.split('.');
    const others = (node: UINode) =>
      effectsOf(node).filter((effect, at) => at !== Number(index) || !(key in effect));
    panel.attempt(() => (index ? panel.write('effects', others) : panel.write(owner, () => null)));
  }

  private adder(node: UINode): HTMLElement {
    const keys = [...keyedComponents.keys(), ...effects.keys()].filter((key) => !viewOf(node, key));
    const options = ['Add a component…', ...keys.sort()].map((key) => make('option', {}, key));
    const select = make('select.adder', { ariaLabel: 'Add a component' }, ...options);
    select.onchange = () => {
      const { panel } = this;
      const key = select.value;
      select.selectedIndex = 0;
      panel.attempt(() =>
        effects.has(key)
          ? panel.write('effects', (each) => [...effectsOf(each), { [key]: {} }])
          : panel.write(key, () => ({})),
      );
    };
    return select;
  }
}
