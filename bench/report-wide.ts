import type { WideResult } from './measure-wide.ts';
import type { Library } from './page/workload.ts';
import { multiple, percentage, rounded } from './report.ts';
import type { Row, Section } from './table.ts';
import { wideCases } from './wide-cases.ts';

const peerNames: Partial<Record<Library, string>> = {
  pixi: 'Pixi',
  pixiText: 'Pixi Text',
  dom: 'DOM',
};

function wideRow({ name, size, tenter, peer, agreement }: WideResult, small?: WideResult): Row {
  return {
    case: small ? '' : name,
    'each frame': small ? '' : wideCases[name].each,
    size: size.toLocaleString('en'),
    median: rounded(tenter.median),
    mean: rounded(tenter.mean),
    growth: small && multiple(tenter.mean / small.tenter.mean),
    peer: peer && peerNames[peer.library],
    'its median': peer && rounded(peer.median),
    'its mean': peer && rounded(peer.mean),
    faster: peer && multiple(peer.median / tenter.median),
    'by mean': peer && multiple(peer.mean / tenter.mean),
    'pictures agree': percentage(agreement),
  };
}

/** Each case's large size follows its small one. */
export const wideSection = (results: WideResult[]): Section => [
  'The wide suite: script time, ms',
  results.map((result, index) => wideRow(result, index % 2 ? results[index - 1] : undefined)),
];
