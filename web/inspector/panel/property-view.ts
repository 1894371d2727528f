/** The selected node's properties, a section for each component. */
import { hints } from '../../generated/hints.js';
import type { UINode } from '../../index.js';
import { effects, keyedComponents } from '../../scene/schema.js';
import { editEffects, type Property } from '../properties.js';
import { viewOf } from '../tree.js';
import { iconButton, make, nameOf, refiller } from './dom.js';
import { type Editor, editorFor } from './editors.js';
import type { Panel } from './tab.js';

export class PropertyView {
  readonly element = make('div.properties.scrolls');
  private readonly refill = refiller(this.element);
  private readonly editors = new Map<string, Editor>();
  private readonly folded = new Set<string>();
  private shown: UINode | null = null;
  private selections = 0;

  constructor(private readonly panel: Panel) {}

  refresh(): void {
    const node = this.panel.inspector.selected;
    if (node !== this.shown) this.selections++;
    this.shown = node;
    const properties = node ? this.panel.inspector.properties(node) : [];
    const shape = properties.map(({ path, locked, choices, drivers }) => [
      path,
      locked,
      choices,
      drivers.map((driver) => [driver.node.pointer, driver.component]),
    ]);
    this.refill([this.selections, shape], () => {
      this.editors.clear();
      if (!node)
        return [make('p.note', {}, 'Select a node in the tree, or press Pick and click it.')];
      const owners = [...new Set(properties.map(({ owner }) => owner))];
      const sections = owners.map((owner) =>
        this.section(
          node,
          owner,
          properties.filter((each) => each.owner === owner),
        ),
      );
      return [...sections, this.adder(node)];
    });
    for (const property of properties) this.editors.get(property.path)?.show(property);
  }

  private editor(node: UINode, property: Property): HTMLElement {
    const { inspector, attempt } = this.panel;
    const { path } = property;
    const authored = () => inspector.properties(node).find((each) => each.path === path)?.authored;
    const editor = editorFor(property, node, (edit) =>
      attempt(() => inspector.setProperty(node, path, edit(authored()))),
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
      property.name.replace(/.*\./, ''),
    );
    return make(
      'div.field',
      {},
      label,
      this.editor(node, property),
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
    const remover = owner && iconButton('×', `Remove ${key}`, () => this.remove(node, owner));
    const header = make('div.heading', {}, title, enabled && this.editor(node, enabled), remover);
    return make('section', {}, header, make('div.fields', {}, ...rows));
  }

  private remove(node: UINode, owner: string): void {
    const [, index] = owner.split('.');
    this.panel.attempt(() =>
      index
        ? editEffects(node, (list) => list.toSpliced(Number(index), 1))
        : node.set({ [owner]: null }),
    );
  }

  private adder(node: UINode): HTMLElement {
    const keys = [...keyedComponents.keys(), ...effects.keys()].filter((key) => !viewOf(node, key));
    const options = ['Add a component…', ...keys.sort()].map((key) => make('option', {}, key));
    const select = make('select.adder', { ariaLabel: 'Add a component' }, ...options);
    select.onchange = () => {
      const added = { [select.value]: {} };
      const isEffect = effects.has(select.value);
      select.selectedIndex = 0;
      this.panel.attempt(() =>
        isEffect ? editEffects(node, (list) => [...list, added]) : node.set(added),
      );
    };
    return select;
  }
}
