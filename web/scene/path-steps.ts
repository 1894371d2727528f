/** The steps of a path, such as `Menu` and `[2]`. */

/**
 * For each sibling, its name where that leads to it, and otherwise its index. A name counts before
 * an index, so where a sibling is named `[1]`, that index is written `[01]`.
 */
export function stepsTo(names: readonly string[]): string[] {
  const allNames = new Set(names);
  const taken = new Set(['', '.', '..', '**']);
  return names.map((name, index) => {
    if (!taken.has(name) && !name.includes('/')) {
      taken.add(name);
      return name;
    }
    let digits = `${index}`;
    while (allNames.has(`[${digits}]`)) digits = `0${digits}`;
    return `[${digits}]`;
  });
}

/** NaN for a step that is not an index. */
export const indexInStep = (step: string): number => Number(/^\[(\d+)]$/.exec(step)?.[1]);
