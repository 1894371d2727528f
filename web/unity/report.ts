/** What did not come across. */

const headings = {
  file: 'Files that could not be imported',
  asset: 'Missing or unreadable assets',
  script: 'Scripts',
  event: 'Saved event calls',
  animation: 'Animations',
  material: 'Materials',
  component: 'Other components',
  setting: 'Settings that differ or were left out',
};

export type NoteKind = keyof typeof headings;

export interface Note {
  kind: NoteKind;
  /** What it is, and what to do about it where something can be done. */
  message: string;
  /** The scene or prefab that was being imported. */
  source: string;
  /** The path of the game object that it was on. Empty for a whole file. */
  node: string;
}

export interface ReportOptions {
  /** How many nodes are named for each message. @default 5 */
  nodesShown?: number;
}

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

/** Each message once, with the nodes that it applies to. Empty if there are no notes. */
export function formatReport(
  notes: readonly Note[],
  { nodesShown = 5 }: ReportOptions = {},
): string {
  const hasManySources = notes.some(({ source }) => source !== notes[0]?.source);
  const placeOf = ({ source, node }: Note) => (hasManySources ? `${source}: ${node}` : node);
  const linesOf = ([message, group]: [string, Note[]]): string[] => {
    const places = [
      ...groupBy(
        group.filter(({ node }) => node),
        placeOf,
      ),
    ];
    const shown = places
      .slice(0, nodesShown)
      .map(([place, { length }]) => `    on ${place}${length > 1 ? ` (${length} times)` : ''}`);
    const rest = places.length - shown.length;
    return [`  ${message}`, ...shown, ...(rest ? [`    and on ${rest} more`] : [])];
  };
  const byKind = groupBy(notes, ({ kind }) => kind);
  return Object.entries(headings)
    .filter(([kind]) => byKind.has(kind))
    .flatMap(([kind, heading]) => [
      `${heading}:`,
      ...[...groupBy(byKind.get(kind) ?? [], ({ message }) => message)].flatMap(linesOf),
    ])
    .map((line) => `${printable(line)}\n`)
    .join('');
}
