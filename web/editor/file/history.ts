/** A file's text and its past. Undoing restores the text itself, so it is exact to the byte. */

/** A node, as the index of each step down from the root. */
export type Address = readonly number[];

export interface Splice {
  at: number;
  removed: string;
  inserted: string;
}

export interface Step extends Splice {
  /** What was selected before it, and after. */
  selections: [Address[], Address[]];
}

export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < shorter && before.charCodeAt(at) === after.charCodeAt(at)) at++;
  const endsAlike = () =>
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail);
  while (at + tail < shorter && endsAlike()) tail++;
  const [removed, inserted] = [before, after].map((text) => text.slice(at, text.length - tail));
  // A slice would keep the whole of its text in memory.
  return structuredClone({ at, removed, inserted }) as Splice;
}

const replaced = (text: string, at: number, old: string, fresh: string): string =>
  text.slice(0, at) + fresh + text.slice(at + old.length);

/** In milliseconds. Changes with one key that come this close together are one step. */
const mergeWindow = 1500;

export class History {
  private latest: { key: string; time: number } | undefined;

  constructor(
    public text: string,
    readonly done: Step[] = [],
    readonly undone: Step[] = [],
  ) {}

  push(text: string, selections: Step['selections'], key?: string): void {
    if (text === this.text) return;
    const time = performance.now();
    const merges = key && key === this.latest?.key && time - this.latest.time < mergeWindow;
    const before = (merges && this.undo()?.selections[0]) || selections[0];
    const isStep = text !== this.text;
    if (isStep) {
      this.done.push({ ...spliceBetween(this.text, text), selections: [before, selections[1]] });
    }
    this.undone.length = 0;
    this.text = text;
    this.latest = key && isStep ? { key, time } : undefined;
  }

  undo(): Step | undefined {
    const step = this.done.pop();
    if (!step) return undefined;
    this.text = replaced(this.text, step.at, step.inserted, step.removed);
    this.undone.push(step);
    this.latest = undefined;
    return step;
  }

  redo(): Step | undefined {
    const step = this.undone.pop();
    if (!step) return undefined;
    this.text = replaced(this.text, step.at, step.removed, step.inserted);
    this.done.push(step);
    this.latest = undefined;
    return step;
  }

  /** Gives the function that takes back whatever is pushed after this call. */
  mark(): () => void {
    const { text } = this;
    const [done, undone] = [[...this.done], [...this.undone]];
    return () => {
      this.text = text;
      this.done.splice(0, Infinity, ...done);
      this.undone.splice(0, Infinity, ...undone);
      this.latest = undefined;
    };
  }
}
