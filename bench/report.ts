/** Sets the results beside their targets, as Markdown for the terminal and for the manual. */
import { cpus } from 'node:os';
import type { Start } from './cold-start.ts';
import { display } from './display.ts';
import { met } from './format.ts';
import { mirrorRows, scriptRows, wholeFrameRows } from './report-frames.ts';
import { otherRows } from './report-others.ts';
import { wideRows } from './report-wide.ts';
import type { Run } from './run.ts';
import { formatTable, type Row } from './table.ts';

export interface Measurements {
  browserVersion: string;
  runs: Run[];
  start?: Start;
  gameDraws?: number;
  unity?: Row[];
}

const titles = {
  script: 'Script time, paced',
  whole: 'Whole frames',
  others: 'Other targets',
  wide: 'Other work: script time, paced',
  mirror: 'The screen-reader mirror, outside frames',
  unity: 'A Unity scene',
  summary: 'Summary',
};

/** Markdown, by the name of the marker that it goes under in docs/performance.md. */
export type Report = Record<keyof typeof titles, string>;

function summarize({ browserVersion, runs }: Measurements, rows: Row[]): string {
  const judged = rows.filter(({ Result }) => Result);
  const reached = judged.filter(({ Result }) => Result === met).length;
  const [processor] = cpus();
  return [
    `**${reached} of ${judged.length} targets are met.**`,
    `The figures are ${runs.length > 1 ? `the medians of ${runs.length} runs` : 'from one run'}`,
    `in Chromium ${browserVersion} at ${display.width}×${display.height},\nwith a software rasteriser,`,
    `on ${cpus().length} cores of ${processor?.model.trim()}.`,
  ].join(' ');
}

export function makeReport(measurements: Measurements): Report {
  const { runs, start, gameDraws, unity = [] } = measurements;
  const [script, whole] = [scriptRows(runs), wholeFrameRows(runs)];
  const others = otherRows(runs, start, gameDraws);
  return {
    script: formatTable(script),
    whole: formatTable(whole),
    others: formatTable(others),
    wide: formatTable(wideRows(runs)),
    mirror: formatTable(mirrorRows(runs)),
    unity: formatTable(unity),
    summary: summarize(measurements, [...script, ...whole, ...others]),
  };
}

export const formatReport = (report: Report): string =>
  Object.entries(report)
    .filter(([, text]) => text)
    .map(([name, text]) => `### ${titles[name as keyof Report]}\n\n${text}`)
    .join('\n\n');

/** Replaces what lies between each `<!-- bench:name -->` and the next `<!-- /bench -->`. */
export function fillMarkers(page: string, report: Report): string {
  let filled = page;
  for (const [name, text] of Object.entries(report)) {
    const place = new RegExp(`(<!-- bench:${name} -->)[^]*?(<!-- /bench -->)`);
    if (!place.test(filled)) throw new Error(`The page lacks the marker <!-- bench:${name} -->`);
    const content = text || 'This was not measured.';
    filled = filled.replace(place, (_, start, end) => `${start}\n\n${content}\n\n${end}`);
  }
  return filled;
}
