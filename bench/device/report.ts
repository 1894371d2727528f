/** The results, as elements to read and as Markdown to paste. */
import { multiple, rounded } from '../format.ts';
import type { Estimate } from '../statistics.ts';
import { formatTable, type Row } from '../table.ts';
import type { Outcome } from './measure.ts';

export interface Report {
  notes: string[];
  tables: { title: string; rows: Row[] }[];
}

/** Past this share of a figure, its margin would make a ratio meaningless. */
const widestMargin = 0.5;

const isKnown = ({ value, margin }: Estimate) => margin <= value * widestMargin;

function time(estimate?: Estimate): string {
  if (!estimate) return '';
  const { value, margin } = estimate;
  if (!isKnown(estimate)) return `under ${rounded(value + margin, 2)}`;
  return `${rounded(value)} ±${Math.ceil((100 * margin) / value)}%`;
}

function lead(tenter?: Estimate, pixi?: Estimate): string {
  if (!tenter || !pixi) return '';
  if (isKnown(tenter) && isKnown(pixi)) return multiple(pixi.value / tenter.value);
  const least = (pixi.value - pixi.margin) / (tenter.value + tenter.margin);
  return least > 1 ? `over ${multiple(least)}` : 'unclear';
}

export function makeReport(device: string[], outcomes: Outcome[]): Report {
  const rowsOf = (kind: 'script' | 'whole') =>
    outcomes
      .filter((outcome) => outcome[kind].length)
      .map(({ scene, [kind]: [tenter, pixi] }) => ({
        Scene: scene,
        'Tenter, ms': time(tenter),
        'Pixi, ms': time(pixi),
        Faster: lead(tenter, pixi),
      }));
  const problems = outcomes.flatMap(({ scene, problem }) =>
    problem ? `${scene}: ${problem}` : [],
  );
  const tables = [
    { title: 'Script time, one frame in each animation frame', rows: rowsOf('script') },
    { title: 'Whole frame, until its pixels can be read', rows: rowsOf('whole') },
  ];
  const floor = 'floor is a clear and one triangle, with no library';
  return {
    notes: [...device, floor, ...problems],
    tables: tables.filter(({ rows }) => rows.length),
  };
}

export const toMarkdown = ({ notes, tables }: Report): string =>
  [
    '### Tenter and PixiJS',
    notes.map((note) => `- ${note}`).join('\n'),
    ...tables.flatMap(({ title, rows }) => [`${title}:`, formatTable(rows)]),
  ].join('\n\n');

function element(tag: string, ...content: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

const line = (tag: string, cells: unknown[]) =>
  element('tr', ...cells.map((cell) => element(tag, `${cell}`)));

export const toElements = ({ notes, tables }: Report): HTMLElement[] => [
  ...tables.flatMap(({ title, rows }) => [
    element('h2', title),
    element(
      'table',
      line('th', Object.keys(rows[0] ?? {})),
      ...rows.map((row) => line('td', Object.values(row))),
    ),
  ]),
  element('ul', ...notes.map((note) => element('li', note))),
];
