/** Puts similar functions side by side, since gzip finds a repeat only within the last 32 kB. */

/** Functions are compared by the runs of this many bytes that they share. */
const runLength = 6;
/** A run that was last seen this many bytes ago counts for about a third. */
const fadeDistance = 16_000;

interface Run {
  functions: number;
  /** What it adds to a function that has it, if that comes next. */
  worth: number;
}

/** A rare run says more about likeness. */
const weightOf = (run: Run): number => 1 / Math.sqrt(run.functions);

function sharedRuns(bodies: Buffer[]): Run[][] {
  const known = new Map<number, Run>();
  const runsOf = (body: Buffer): Run[] => {
    const runs = new Set<Run>();
    for (let at = 0; at + runLength <= body.length; at++) {
      const key = body.readUintLE(at, runLength);
      const run = known.get(key) ?? { functions: 0, worth: 0 };
      known.set(key, run);
      runs.add(run);
    }
    for (const run of runs) run.functions++;
    return [...runs];
  };
  return bodies.map(runsOf).map((runs) => runs.filter((run) => run.functions > 1));
}

const sum = (runs: Run[], measure: (run: Run) => number): number =>
  runs.reduce((total, run) => total + measure(run), 0);

/** Gives their indices. The next is always the one of which the largest share was seen lately. */
export function orderBySimilarity(bodies: Buffer[]): number[] {
  const waiting = sharedRuns(bodies).map((runs, index) => ({
    index,
    runs,
    size: bodies[index]?.length ?? 0,
    weight: sum(runs, weightOf) || 1,
  }));
  const order: number[] = [];
  for (let position = 0; waiting.length; ) {
    const shares = waiting.map(({ runs, weight }) => sum(runs, (run) => run.worth) / weight);
    for (const next of waiting.splice(shares.indexOf(Math.max(...shares)), 1)) {
      order.push(next.index);
      position += next.size;
      // Making the new worth larger fades the old.
      for (const run of next.runs) run.worth = weightOf(run) * Math.exp(position / fadeDistance);
    }
  }
  return order;
}
