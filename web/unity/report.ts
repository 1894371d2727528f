/** What did not come across. */
import { baseName } from './names.js';

/** What changes the picture comes first, then what changes only how the screen behaves. */
const headings = {
  file: 'Files that could not be imported',
  asset: 'Missing or unreadable assets',
  drawing: 'Things that Unity draws and Tenter does not',
  material: 'Materials',
  setting: 'Settings that change the picture',
  animation: 'Animations',
  event: 'Calls for bindMethods to supply',
  script: 'Scripts',
  behavior: 'Settings that change the behaviour',
  component: 'Other components',
  skipped: 'Files with no UI',
};

export type NoteKind = keyof typeof headings;

export interface Note {
  /** The heading that the report lists it under. */
  kind: NoteKind;
  /** What it is, and what to do about it where something can be done. */
  message: string;
  /** The scene or prefab that was being imported. */
  source: string;
  /** The name of the imported scene that it is about. Empty for a whole file. */
  scene: string;
  /** The path of the game object that it was on. Empty for a whole file. */
  node: string;
}

export interface ReportOptions {
  /** Gives the whole path of every node, however long that makes the report. */
  full?: boolean;
}

/** With more notes than this, a message takes one line however many nodes it is about. */
const longReport = 40;
const namesInALine = 6;

/** Names come from the files, and must not be able to steer a terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

function groupBy(notes: readonly Note[], keyOf: (note: Note) => string): Map<string, Note[]> {
  const groups = new Map<string, Note[]>();
  for (const note of notes) {
    const group = groups.get(keyOf(note)) ?? [];
    groups.set(keyOf(note), group);
    group.push(note);
  }
  return groups;
}

function someNames(paths: string[]): string {
  const names = [...new Set(paths.map(baseName))];
  return [...names.slice(0, namesInALine), ...(names.length > namesInALine ? ['…'] : [])].join(
    ', ',
  );
}

/** The first node by its path, and the others by their names. */
function inOneLine(message: string, [first, ...others]: string[]): string[] {
  const rest = others.length ? `, and ${others.length} more: ${someNames(others)}` : '';
  return [`  ${message}${first === undefined ? '' : `: on ${first}${rest}`}`];
}

const inLines = (message: string, places: string[]): string[] =>
  places.length > 1
    ? [`  ${message}:`, ...places.map((place) => `    on ${place}`)]
    : inOneLine(message, places);

function linesOfSection(notes: readonly Note[], full: boolean): string[] {
  const hasManySources = notes.some(({ source }) => source !== notes[0]?.source);
  const placesOf = ({ source, node }: Note) =>
    node ? [hasManySources ? `${node} in ${baseName(source)}` : node] : [];
  const write = full || notes.length <= longReport ? inLines : inOneLine;
  const byKind = groupBy(notes, ({ kind }) => kind);
  const linesOf = (kind: string): string[] => {
    const group = byKind.get(kind) ?? [];
    if (kind === 'skipped' && !full && group.length > namesInALine) {
      return [`  ${group.length} files: ${someNames(group.map(({ source }) => source))}`];
    }
    return [...groupBy(group, ({ message }) => message)].flatMap(([message, alike]) =>
      write(message, alike.flatMap(placesOf)),
    );
  };
  return Object.entries(headings)
    .filter(([kind]) => byKind.has(kind))
    .flatMap(([kind, heading]) => [`${heading}:`, ...linesOf(kind)]);
}

/** Each message once for each scene, with the nodes that it applies to. Empty if there are no notes. */
export function formatReport(notes: readonly Note[], { full = false }: ReportOptions = {}): string {
  const sections = [...groupBy(notes, ({ scene }) => scene)];
  return sections
    .map(([scene, own]) =>
      [
        ...(sections.length > 1 ? [`== ${scene || 'Whole files'} ==`] : []),
        ...linesOfSection(own, full),
      ]
        .map((line) => `${printable(line)}\n`)
        .join(''),
    )
    .join('\n');
}
