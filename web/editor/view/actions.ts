/** What the menus and the keys do to the selection. */
import { hints } from '../../generated/hints.js';
import type { UINode, Vector2 } from '../../index.js';
import type { Panel } from '../../inspector/panel/tab.js';
import { effectsOf } from '../../inspector/properties.js';
import { effects, keyedComponents } from '../../scene/schema.js';
import { beside, type Clipping, copy, duplicate, paste } from '../model/clipboard.js';
import { frameOf, plus, writeFrame } from '../model/frame.js';
import type { Session } from '../model/session.js';
import { type Description, savedChildrenOf } from '../model/source-map.js';
import { add, move, remove, topsOf } from '../model/structure.js';
import { applyToTemplate, makeTemplate, unpack } from '../model/templates.js';
import { fixSize, newWidgets, slotOf } from '../model/widgets.js';
import { requireFree } from '../stage/driven.js';
import type { Command, MenuGroup } from './menu.js';

/** "roundedRect" becomes "Rounded rect". */
const titleOf = (key: string): string =>
  key
    .replace(/[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());

/** With its defaults alone, a new text would show nothing. */
const starters: Record<string, Description> = {
  text: { sizeDelta: [200, 40], text: { text: 'Text', fontSize: 24, alignment: 'middleCenter' } },
  roundedRect: { roundedRect: { cornerRadius: 12 } },
};

export const command = /Mac|iP/.test(globalThis.navigator?.platform) ? '⌘' : 'Ctrl+';

export class Actions {
  private clipping: Clipping | undefined;
  /** Set by the tree. */
  rename = (): void => {};

  constructor(
    private readonly session: Session,
    private readonly panel: Panel,
  ) {}

  private edit(work: (selection: readonly UINode[]) => void, key?: string): void {
    const { session } = this;
    this.panel.attempt(() => session.edit(() => work(session.selection), key));
  }

  private get last(): UINode {
    return this.session.selection.at(-1) ?? this.session.editable.root;
  }

  /** Inside the selected node, or inside the copy of a template that it is part of. */
  addNode(description: Description): void {
    this.edit(() => {
      const { map } = this.session.editable;
      const { last } = this;
      const parent = (map.templateOf(last) && map.instanceOf(last)) || slotOf(last);
      const added = add(this.session, [{ description: structuredClone(description), parent }]);
      for (const node of added) fixSize(this.session, node);
    });
  }

  remove(): void {
    this.edit((selection) => selection.length && remove(this.session, selection));
  }

  duplicate(): void {
    this.edit((selection) => selection.length && duplicate(this.session, selection));
  }

  copy(): boolean {
    return this.panel.attempt(() => {
      const clipping = copy(this.session, this.session.selection);
      if (!clipping.nodes.length) return;
      this.clipping = clipping;
      // If the browser refuses, pasting in this page still works.
      navigator.clipboard?.writeText(JSON.stringify(clipping)).catch(() => {});
    });
  }

  cut(): void {
    if (this.copy()) this.remove();
  }

  paste(clipping = this.clipping, isInside = false): void {
    if (!clipping) return;
    const { session } = this;
    this.edit(() => {
      const destination = isInside ? { parent: slotOf(this.last) } : beside(session, this.last);
      paste(session, clipping, () => destination);
    });
  }

  /** By places among its siblings. */
  reorder(by: 1 | -1): void {
    this.edit(() => {
      const { last } = this;
      const siblings = last.parent ? savedChildrenOf(last.parent) : [];
      const at = siblings.indexOf(last) + by;
      if (siblings[at])
        move(this.session, [last], last.parent as UINode, siblings[by > 0 ? at + 1 : at]);
    });
  }

  nudge(delta: Vector2): void {
    const { session } = this;
    const key = `nudge ${session.selection.map((node) => session.idOf(node))}`;
    this.edit((selection) => {
      for (const node of topsOf(session, selection)) {
        requireFree(node, 'position');
        const frame = frameOf(node);
        writeFrame(session, node, { ...frame, position: plus(frame.position, delta) });
      }
    }, key);
  }

  addMenu(): MenuGroup[] {
    const { panel, session } = this;
    const node = (label: string, description: Description, hint?: string): Command => ({
      label,
      hint,
      run: () => this.addNode({ name: label, ...description }),
    });
    const nodesOf = (wanted: string) =>
      [...keyedComponents.values()]
        .filter(({ key, family }) => family === wanted && !key.startsWith('custom'))
        .map(({ key }) => node(titleOf(key), starters[key] ?? { [key]: {} }, hints[key]));
    const attach = (key: string): void =>
      effects.has(key)
        ? panel.write('effects', (each) => [...effectsOf(each), { [key]: {} }])
        : panel.write(key, () => ({}));
    const keys = session.selection.length ? [...keyedComponents.keys(), ...effects.keys()] : [];
    const templates = Object.keys(session.shown?.scene.templates ?? {});
    return [
      ['Nodes', [node('Empty', {}), ...nodesOf('graphic'), ...nodesOf('group')]],
      ['Widgets', newWidgets(titleOf).map(([title, description]) => node(title, description))],
      ['Templates', templates.map((template) => node(template, { template }))],
      [
        'Components of the selected node',
        keys.sort().map((key) => ({
          label: key,
          hint: hints[key],
          run: () => panel.attempt(() => attach(key)),
        })),
      ],
    ];
  }

  nodeMenu(): MenuGroup[] {
    const { session } = this;
    const map = session.shown?.map;
    const selected = session.selection.at(-1);
    const pasting: Command[] = [
      { label: 'Paste', keys: `${command}V`, run: () => this.paste() },
      { label: 'Paste inside', run: () => this.paste(undefined, true) },
    ];
    if (!selected || !map) return [['', pasting]];
    const whole = () => session.editable.map.instanceOf(this.last) ?? this.last;
    const editing = (label: string, work: (session: Session, node: UINode) => void): Command => ({
      label,
      run: () => this.edit(() => work(session, whole())),
    });
    const templating = [
      ...(map.templateOf(selected) ? [editing('Apply to the template', applyToTemplate)] : []),
      map.isMade(selected) ? editing('Unpack', unpack) : editing('Make a template', makeTemplate),
    ];
    const { active } = selected;
    return [
      [
        '',
        [
          { label: 'Rename', keys: 'F2', run: () => this.rename() },
          { label: 'Duplicate', keys: `${command}D`, run: () => this.duplicate() },
          {
            label: active ? 'Hide' : 'Show',
            run: () => this.panel.attempt(() => this.panel.write('active', () => !active)),
          },
          { label: 'Delete', keys: 'Del', run: () => this.remove() },
        ],
      ],
      [
        '',
        [
          { label: 'Cut', keys: `${command}X`, run: () => this.cut() },
          { label: 'Copy', keys: `${command}C`, run: () => this.copy() },
          ...pasting,
        ],
      ],
      [
        '',
        [
          { label: 'Move up the tree', keys: 'Alt+↑', run: () => this.reorder(-1) },
          { label: 'Move down the tree', keys: 'Alt+↓', run: () => this.reorder(1) },
        ],
      ],
      ['', selected.parent ? templating : []],
    ];
  }
}
