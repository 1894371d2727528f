/** Plots of the latest frames. */
import { type FrameSample, stages } from '../profiler.js';
import { brief, button, count, make, prepare } from './dom.js';
import type { Panel, Tab } from './tab.js';

interface Series {
  name: string;
  color: string;
  valueIn(frame: FrameSample): number;
}

const palette = ['#8e9bb3', '#ff8fa3', '#5fd4c4', '#ffc857', '#c792ff', '#6ea8ff'];
const colorAt = (index: number) => palette[index % palette.length] as string;
const mostMarkers = 12;

const milliseconds = (value: number): string => `${value.toFixed(2)} ms`;
const bytes = (value: number): string =>
  value < 1e4 ? `${Math.round(value)} B` : `${Math.round(value / 1000).toLocaleString('en-US')} kB`;

const barWidth = (canvas: HTMLCanvasElement, frames: FrameSample[]): number =>
  canvas.clientWidth / Math.max(frames.length, 60);

/** Stacked bars, one for each frame, with the latest at the right. */
function plot(
  canvas: HTMLCanvasElement,
  frames: FrameSample[],
  series: Series[],
  format: typeof bytes,
): void {
  const context = prepare(canvas);
  const { clientWidth: width, clientHeight: height } = canvas;
  const totals = frames.map((frame) => series.reduce((sum, each) => sum + each.valueIn(frame), 0));
  const top = Math.max(...totals, 0) || 1;
  const [step, scale] = [barWidth(canvas, frames), (height - 20) / top];
  const snap = (x: number) => Math.round(x * devicePixelRatio) / devicePixelRatio;
  context.fillStyle = '#ffffff14';
  for (const share of [0.5, 1])
    context.fillRect(0, Math.round(height - share * top * scale), width, 1);
  for (const [index, frame] of frames.entries()) {
    const x = width - (frames.length - index) * step;
    let y = height;
    for (const { color, valueIn } of series) {
      const length = valueIn(frame) * scale;
      y -= length;
      context.fillStyle = color;
      context.fillRect(snap(x), y, snap(x + step) - snap(x), length);
    }
  }
  context.fillStyle = '#9aa5b8';
  context.font = '10px system-ui, sans-serif';
  context.fillText(format(top), 6, 14);
}

function chart(title: string, format: typeof bytes) {
  const canvas = make('canvas.plot', { role: 'img', ariaLabel: title });
  const body = make('tbody');
  const head = make(
    'tr',
    {},
    ...[title, 'Last', 'Mean', 'Most'].map((text) => make('th', {}, text)),
  );
  const element = make('div.chart', {}, canvas, make('table', {}, make('thead', {}, head), body));
  const rowFor = (frames: FrameSample[], { name, color, valueIn }: Series) => {
    const values = frames.map(valueIn);
    const mean = values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
    const key = make('i.key');
    key.style.background = color;
    const cells = [values.at(-1) ?? 0, mean, Math.max(...values, 0)].map((value) =>
      make('td', {}, format(value)),
    );
    return make('tr', {}, make('td', {}, key, brief(name)), ...cells);
  };
  const show = (frames: FrameSample[], series: Series[]): void => {
    element.hidden = !series.length;
    plot(canvas, frames, series, format);
    body.replaceChildren(...series.map((each) => rowFor(frames, each)));
  };
  return { element, canvas, show };
}

/** A marker that took no time still shows where it fell. */
function tick(canvas: HTMLCanvasElement, frames: FrameSample[], names: string[]): void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const step = barWidth(canvas, frames);
  for (const [index, { markers }] of frames.entries()) {
    const found = names.findIndex((name) => markers.get(name) === 0);
    context.fillStyle = colorAt(found + 1);
    if (found >= 0)
      context.fillRect(canvas.clientWidth - (frames.length - index) * step, 0, step, 6);
  }
}

export function profileTab({ inspector, attempt }: Panel): Tab {
  const times = chart('Stage', milliseconds);
  const uploads = chart('Upload', bytes);
  const markers = chart('Marker', milliseconds);
  const flip = (): void => {
    inspector.recording = !inspector.recording;
  };
  const pause = button('Pause', () => attempt(flip));
  const summary = make('span.detail');
  const hint = make('p.note', {}, "Time your own code with inspector.mark('name', work).");
  const charts = make(
    'div.scrolls',
    { tabIndex: 0 },
    times.element,
    uploads.element,
    markers.element,
    hint,
  );
  return {
    element: make('div', {}, make('div.bar', {}, pause, summary), charts),
    refresh() {
      const { frames, ui } = inspector;
      const { nodes, drawCalls } = ui.stats;
      pause.ariaPressed = `${!inspector.recording}`;
      summary.textContent = [
        count(frames.length, 'frame'),
        count(nodes, 'node'),
        count(drawCalls, 'draw call'),
      ].join(' · ');
      times.show(
        frames,
        stages.map((name, index) => ({
          name,
          color: colorAt(index),
          valueIn: (frame) => frame[name],
        })),
      );
      uploads.show(frames, [
        { name: 'bytes', color: colorAt(5), valueIn: (frame) => frame.uploadBytes },
      ]);
      const names = [...new Set(frames.flatMap((frame) => [...frame.markers.keys()]))]
        .sort()
        .slice(0, mostMarkers);
      markers.show(
        frames,
        names.map((name, index) => ({
          name,
          color: colorAt(index + 1),
          valueIn: (frame) => frame.markers.get(name) ?? 0,
        })),
      );
      tick(markers.canvas, frames, names);
      hint.hidden = names.length > 0;
    },
  };
}
