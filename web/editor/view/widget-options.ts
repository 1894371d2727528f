/** A widget's options, in the inspector's editors. Each option's rule says which editor suits it. */
import type { UINode } from '../../index.js';
import { make, refiller } from '../../inspector/panel/dom.js';
import { type Editor, editorFor } from '../../inspector/panel/editors.js';
import type { Panel, Tab } from '../../inspector/panel/tab.js';
import type { Property } from '../../inspector/properties.js';
import type { Json } from '../model/source-map.js';
import { rulesOf } from '../model/widgets.js';

/** A value of each type, and what an option that is not given shows. */
const types = [
  ['boolean', true, false],
  ['string', 'any text', ''],
  ['strings', ['any text'], []],
] as const;

/** These are set on the stage, or under Node. */
const placing = ['place', 'margin', 'width', 'height', 'theme'];

function optionsOf(node: UINode): Property[] {
  const given = (node.widget.options ?? {}) as Json;
  return Object.entries(rulesOf(node.widget.type)).flatMap(
    ([name, { accepts, expected, standIn }]) => {
      const choices = /^one of (.*)/.exec(expected)?.[1]?.split(', ');
      const [plain, , blank] = types.find(([, sample]) => accepts(sample)) ?? [];
      const type = choices ? 'enum' : (plain ?? (accepts(1) && 'number'));
      // A value is its control's, which has a section of its own.
      if (!type || standIn || name === 'value' || placing.includes(name)) return [];
      const value = given[name] ?? blank;
      const fixed = { owner: 'widget', drivers: [], locked: false };
      return {
        ...fixed,
        path: `Option ${name}`,
        name,
        type,
        doc: expected,
        value,
        authored: value,
        choices,
      };
    },
  );
}

export function widgetOptions(panel: Panel): Tab {
  const element = make('div.options');
  const refill = refiller(element);
  let editors: Editor[] = [];
  const write = (name: string, value: unknown) =>
    panel.write('widget.options', (node) => {
      const options = node.widget.options as Json;
      return rulesOf(node.widget.type)[name] ? { ...options, [name]: value } : options;
    });
  return {
    element,
    refresh() {
      const node = panel.inspector.selected;
      const options = node?.widget ? optionsOf(node) : [];
      refill([node && panel.idOf(node), options.map(({ name }) => name)], () => {
        editors = options.map((option) =>
          editorFor(
            option,
            () => node as UINode,
            (edit) => panel.attempt(() => write(option.name, edit(0))),
          ),
        );
        const rows = options.map(({ name, doc }, at) =>
          make('div.field', {}, make('span.label', { title: doc }, name), editors[at]?.element),
        );
        const heading = make('div.heading', {}, make('b', {}, `${node?.widget?.type} widget`));
        return rows.length ? [make('section', {}, heading, make('div.fields', {}, ...rows))] : [];
      });
      for (const [at, option] of options.entries()) editors[at]?.show(option);
    },
  };
}
