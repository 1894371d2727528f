/** The files among `paths` that can hold a UI: scenes, then prefabs. */
export function entriesIn(paths: Iterable<string>): string[] {
  const all = [...paths].sort();
  return [/\.unity$/i, /\.prefab$/i].flatMap((ending) => all.filter((path) => ending.test(path)));
}
