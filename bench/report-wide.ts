/** The table of the wide suite. */
import { middleBy, rangeOf } from './comparison.ts';
import { multiple, rounded, verdict } from './format.ts';
import type { Library } from './page/workload.ts';
import type { Run } from './run.ts';
import type { Row } from './table.ts';
import { otherWork } from './targets.ts';
import { type WideName, wideCases } from './wide-cases.ts';

const peerNames: Partial<Record<Library, string>> = { pixiText: 'Pixi `Text` ', dom: 'DOM ' };

/** The case's target, and how many times over a run reaches it. */
function targetOf(name: WideName, time: number, peer: number | undefined, floor: number) {
  const { speedup, mostMilliseconds } = wideCases[name];
  if (mostMilliseconds) return { target: `${mostMilliseconds} ms`, score: mostMilliseconds / time };
  if (!peer) return undefined;
  if (speedup) return { target: `${speedup}×`, score: peer / time / speedup };
  const byPeer = peer / time / otherWork.speedup;
  const byFloor = (otherWork.mostFloors * floor) / time;
  return byPeer < 1 && byFloor > byPeer
    ? { target: `${otherWork.mostFloors} floors, ${rounded(time * byFloor)} ms`, score: byFloor }
    : { target: `${otherWork.speedup}×`, score: byPeer };
}

/** Each case that was measured, as the run with the median score had it. */
export function judgeWide(runs: Run[]) {
  return (Object.keys(wideCases) as WideName[]).flatMap((name) => {
    const all = runs.flatMap(({ wide, floor }) =>
      wide
        .filter((result) => result.name === name)
        .map((result) => ({
          ...result,
          ratio: result.peer && result.peer.time / result.tenter,
          ...targetOf(name, result.tenter, result.peer?.time, floor.script),
        })),
    );
    const middle = middleBy(all, ({ score, tenter }) => score ?? tenter);
    if (!middle) return [];
    const isMet = middle.score === undefined ? undefined : middle.score >= 1;
    const range = rangeOf(all.flatMap(({ ratio }) => ratio ?? []));
    return { ...middle, small: all[0]?.small, range, isMet };
  });
}

export const wideRows = (runs: Run[]): Row[] =>
  judgeWide(runs).map(({ name, small, tenter, peer, ratio, range, target, isMet }) => ({
    Case: name,
    'Each frame': wideCases[name].each,
    'A tenth, ms': small && rounded(small),
    'Full, ms': rounded(tenter),
    'Peer, ms': peer && `${peerNames[peer.library] ?? ''}${rounded(peer.time)}`,
    Faster: ratio && multiple(ratio),
    'In each run': range,
    Target: target,
    Result: isMet === undefined ? undefined : verdict(isMet),
  }));
