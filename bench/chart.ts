/** Draws each ratio beside its target. It has its own background, so it suits any page. */
import type { Result } from './measure.ts';
import { targets } from './targets.ts';

const width = 720;
const plot = { left: 90, right: 640, top: 78 };
const rowHeight = 40;
const ticks = [0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500];
const [least, most] = [0.5, 500];
const series = [
  { time: 'paced', name: 'One in each animation frame' },
  { time: 'script', name: 'Back to back' },
] as const;

const style = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .page { fill: #fff } .grid { fill: #d8dee4 } .target { fill: #1f2328 }
  .paced { fill: #0969da } .script { fill: #e08a1e }
  @media (prefers-color-scheme: dark) {
    text, .target { fill: #e6edf3 } .page { fill: #0d1117 } .grid { fill: #30363d } .paced { fill: #4493f8 }
  }`;

function xOf(ratio: number): number {
  const share = Math.log(Math.min(Math.max(ratio, least), most) / least) / Math.log(most / least);
  return Math.round(plot.left + share * (plot.right - plot.left));
}

const box = (kind: string, x: number, y: number, width: number, height: number) =>
  `<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
const text = (content: string, x: number, y: number, anchor = 'start') =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;

function drawRow({ workload, tenter, pixi }: Result, index: number): string[] {
  const top = plot.top + index * rowHeight + 6;
  const target = xOf(targets[workload].speedup ?? 1);
  const bars = series.flatMap(({ time }, place) => {
    const ratio = (pixi?.[time] ?? Number.NaN) / tenter[time];
    const [start, end, y] = [xOf(1), xOf(ratio), top + place * 14];
    return [
      box(time, Math.min(start, end), y, Math.abs(end - start), 12),
      text(`${ratio.toFixed(ratio < 10 ? 1 : 0)}×`, width - 16, y + 11, 'end'),
    ];
  });
  return [text(workload, 16, top + 18), ...bars, box('target', target - 1, top - 3, 3, 32)];
}

export function drawChart(results: Result[]): string {
  const rows = results.filter(({ workload, pixi }) => pixi && targets[workload].speedup);
  const bottom = plot.top + rows.length * rowHeight;
  const height = bottom + 34;
  const title = 'How many times shorter than tuned PixiJS’s the script time of a frame is';
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${title}</title>`,
    `<style>${style}\n</style>`,
    box('page', 0, 0, width, height),
    text(title, 16, 26),
    ...series.flatMap(({ time, name }, place) => [
      box(time, 16 + place * 230, 44, 12, 12),
      text(name, 34 + place * 230, 55),
    ]),
    box('target', 380, 42, 3, 16),
    text('Target', 390, 55),
    ...ticks.flatMap((tick) => [
      box('grid', xOf(tick), plot.top, 1, bottom - plot.top),
      text(`${tick}×`, xOf(tick), bottom + 18, 'middle'),
    ]),
    ...rows.flatMap(drawRow),
    '</svg>',
  ].join('\n')}\n`;
}
