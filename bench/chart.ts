/** Draws each ratio beside its target. It has its own background, so it suits any page. */
import { compare } from './comparison.ts';
import { multiple } from './format.ts';
import type { Run } from './run.ts';
import { targets, type WorkloadName } from './targets.ts';

const width = 720;
const plot = { left: 90, right: 640, top: 78 };
const rowHeight = 40;
const ticks = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500];
const [least, most] = [0.5, 500];
const series = [
  { time: 'script', target: 'speedup', name: 'Script time' },
  { time: 'whole', target: 'wholeSpeedup', name: 'Whole frame' },
] as const;

const style = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .page { fill: #fff } .grid { fill: #d8dee4 } .target { fill: #1f2328 }
  .script { fill: #0969da } .whole { fill: #e08a1e }
  @media (prefers-color-scheme: dark) {
    text, .target { fill: #e6edf3 } .page { fill: #0d1117 } .grid { fill: #30363d } .script { fill: #4493f8 }
  }`;

function xOf(ratio: number): number {
  const share = Math.log(Math.min(Math.max(ratio, least), most) / least) / Math.log(most / least);
  return Math.round(plot.left + share * (plot.right - plot.left));
}

const box = (kind: string, x: number, y: number, width: number, height: number) =>
  `<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
const text = (content: string, x: number, y: number, anchor = 'start') =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;

function drawRow(runs: Run[], workload: WorkloadName, index: number): string[] {
  const top = plot.top + index * rowHeight + 6;
  const bars = series.flatMap(({ time, target }, place) => {
    const [ratio, goal] = [compare(runs, workload, time)?.ratio, targets[workload][target]];
    if (!ratio || !goal) return [];
    const [start, end, y] = [xOf(1), xOf(ratio), top + place * 14];
    return [
      box(time, Math.min(start, end), y, Math.abs(end - start), 12),
      box('target', xOf(goal) - 1, y - 1, 3, 14),
      text(multiple(ratio), width - 16, y + 11, 'end'),
    ];
  });
  return [text(workload, 16, top + 18), ...bars];
}

export function drawChart(runs: Run[]): string {
  const rows = (Object.keys(targets) as WorkloadName[]).filter((name) => targets[name].speedup);
  const bottom = plot.top + rows.length * rowHeight;
  const height = bottom + 34;
  const title = 'How many times shorter than tuned PixiJS’s a frame is';
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${title}</title>`,
    `<style>${style}\n</style>`,
    box('page', 0, 0, width, height),
    text(title, 16, 26),
    ...series.flatMap(({ time, name }, place) => [
      box(time, 16 + place * 130, 44, 12, 12),
      text(name, 34 + place * 130, 55),
    ]),
    box('target', 280, 42, 3, 16),
    text('Target', 290, 55),
    ...ticks.flatMap((tick) => [
      box('grid', xOf(tick), plot.top, 1, bottom - plot.top),
      text(`${tick}×`, xOf(tick), bottom + 18, 'middle'),
    ]),
    ...rows.flatMap((workload, index) => drawRow(runs, workload, index)),
    '</svg>',
  ].join('\n')}\n`;
}
