/** An input for each type of property. */
import type { Padding, UINode } from '../../index.js';
import { PathWriter } from '../../scene/references.js';
import type { Property } from '../properties.js';
import { make, rounded } from './dom.js';

export interface Editor {
  element: HTMLElement;
  show(property: Property): void;
}

/** Writes the value that `edit` makes of the authored one. False if it was refused. */
type Commit = (edit: (authored: unknown) => unknown) => boolean;

type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** An input that is being typed in is left alone. One that is driven cannot be typed in. */
function display(input: Input, value: string, isDriven = false): void {
  input.classList.toggle('driven', isDriven);
  input.toggleAttribute('readonly', isDriven);
  if ((input.matches(':focus') && !isDriven) || input.value === value) return;
  input.value = value;
  input.ariaInvalid = null;
}

function bind<Kind extends Input>(
  input: Kind,
  event: string,
  write: (input: Kind) => boolean,
): Kind {
  input.addEventListener(event, () => {
    input.ariaInvalid = write(input) ? null : 'true';
  });
  return input;
}

const sides = ['left', 'bottom', 'right', 'top'] as const;

const partNames: Record<string, readonly string[] | undefined> = {
  number: [''],
  integer: [''],
  vector2: ['X', 'Y'],
  vector4: ['1', '2', '3', '4'],
  corners: ['↖', '↗', '↘', '↙'],
  padding: ['L', 'B', 'R', 'T'],
  color: ['R', 'G', 'B', 'A'],
};

function partsOf({ type, path }: Property): readonly string[] | undefined {
  if (type === 'vector4' && /padding$/i.test(path)) return partNames.padding;
  if (path === 'text.margin') return ['L', 'T', 'R', 'B'];
  return path.endsWith('uvRect') ? ['X', 'Y', 'W', 'H'] : partNames[type];
}

const toList = (value: unknown = []): number[] =>
  typeof value === 'number'
    ? [value]
    : Array.isArray(value)
      ? value
      : sides.map((side) => (value as Padding)[side]);

function fromList({ type }: Property, list: number[]): unknown {
  if (type === 'padding') return Object.fromEntries(sides.map((side, at) => [side, list[at]]));
  return list.length === 1 ? list[0] : list;
}

function numbersEditor(property: Property, parts: readonly string[], commit: Commit): Editor {
  const inputs = parts.map((part, index) =>
    bind(
      make('input', {
        type: 'number',
        step: property.type === 'integer' ? '1' : 'any',
        ariaLabel: `${property.path} ${part}`.trim(),
      }),
      'input',
      ({ valueAsNumber }) =>
        !Number.isNaN(valueAsNumber) &&
        commit((authored) => fromList(property, toList(authored).with(index, valueAsNumber))),
    ),
  );
  const labels = inputs.map((input, index) =>
    make('label.part', {}, parts[index] && make('i', {}, parts[index]), input),
  );
  return {
    element: make('div.parts', {}, ...labels),
    show({ value, drivers, type }) {
      for (const [index, input] of inputs.entries()) {
        const number = toList(value)[index] ?? 0;
        display(
          input,
          value === undefined
            ? ''
            : `${type === 'color' ? +number.toFixed(2) : type === 'integer' ? number : rounded(number)}`,
          drivers.some(({ axis = index }) => axis === index),
        );
      }
    },
  };
}

function colorEditor(property: Property, numbers: Editor, commit: Commit): Editor {
  const channelsOf = (hex: string) =>
    [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  const swatch = bind(
    make('input', { type: 'color', ariaLabel: property.path }),
    'input',
    ({ value }) => commit((authored) => [...channelsOf(value), toList(authored)[3]]),
  );
  numbers.element.prepend(swatch);
  return {
    element: numbers.element,
    show(now) {
      const bytes = toList(now.value)
        .slice(0, 3)
        .map((channel) =>
          Math.round(channel * 255)
            .toString(16)
            .padStart(2, '0'),
        );
      swatch.value = `#${bytes.join('')}`;
      numbers.show(now);
    },
  };
}

function booleanEditor({ path }: Property, commit: Commit): Editor {
  const element = bind(
    make('input', { type: 'checkbox', ariaLabel: path }),
    'change',
    ({ checked }) => commit(() => checked),
  );
  return { element, show: ({ value }) => Object.assign(element, { checked: value }) };
}

function choiceEditor({ path, type, choices = [] }: Property, commit: Commit): Editor {
  const values = type === 'enum' ? choices : [null, ...choices];
  const options = values.map((value) => make('option', {}, value ?? '(none)'));
  // It stands for what has no name, such as a canvas that was assigned in code.
  const other = make(
    'option',
    { disabled: true, hidden: true },
    type === 'enum' ? '(default)' : '(set in code)',
  );
  const element = bind(
    make('select', { ariaLabel: path }, ...options, other),
    'change',
    ({ selectedIndex }) => commit(() => values[selectedIndex]),
  );
  return {
    element,
    show({ value }) {
      const option = options[values.indexOf(value as string)] ?? other;
      if (!option.selected) option.selected = true;
    },
  };
}

function textEditor({ path, type }: Property, node: () => UINode, commit: Commit): Editor {
  const isLong = type === 'strings' || /\.text$/.test(path);
  const placeholder = { node: '(none)', strings: 'One a line' }[type as string] ?? '';
  const input = make(isLong ? 'textarea' : 'input', {
    ariaLabel: path,
    placeholder,
    spellcheck: false,
  }) as Input;
  const parse = (text: string) =>
    type === 'node' ? text || null : type === 'strings' ? (text ? text.split('\n') : []) : text;
  const pathTo = (other: UINode) =>
    new PathWriter(other.world).between(node().pointer, other.pointer) ?? other.path;
  const format = (value: unknown) =>
    Array.isArray(value)
      ? value.join('\n')
      : type === 'node' && value
        ? pathTo(value as UINode)
        : `${value ?? ''}`;
  return {
    // Half a path leads nowhere, so a reference waits until it is whole.
    element: bind(input, type === 'node' ? 'change' : 'input', ({ value }) =>
      commit(() => parse(value)),
    ),
    show: ({ value, drivers }) => display(input, format(value), drivers.length > 0),
  };
}

function jsonEditor({ path }: Property, commit: Commit): Editor {
  const element = bind(
    make('textarea', { ariaLabel: path, spellcheck: false }),
    'input',
    ({ value }) => commit(() => JSON.parse(value || 'null')),
  );
  return { element, show: ({ value }) => display(element, JSON.stringify(value)) };
}

export function editorFor(property: Property, node: () => UINode, commit: Commit): Editor {
  if (property.locked) {
    const shown = property.value === undefined ? 'Hidden' : 'Locked';
    return { element: make('span.detail', {}, `${shown}: password field`), show() {} };
  }
  if (property.type === 'boolean') return booleanEditor(property, commit);
  if (property.type === 'json') return jsonEditor(property, commit);
  if (property.choices) return choiceEditor(property, commit);
  const parts = partsOf(property);
  if (!parts) return textEditor(property, node, commit);
  const numbers = numbersEditor(property, parts, commit);
  return property.type === 'color' ? colorEditor(property, numbers, commit) : numbers;
}
