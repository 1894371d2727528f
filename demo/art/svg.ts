/** The few SVG elements that the pictures are made of. */

export interface Picture {
  width: number;
  height: number;
  markup: string;
}

export type Point = readonly [x: number, y: number];

export const shape = (outline: string, fill: string, attributes = ''): string =>
  `<path d="${outline}" fill="${fill}" ${attributes}/>`;

export const line = (course: string, color: string, width: number, attributes = ''): string =>
  shape(course, 'none', `stroke="${color}" stroke-width="${width}" ${attributes}`);

export const group = (attributes: string, ...parts: string[]): string =>
  `<g ${attributes}>${parts.join('')}</g>`;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0Z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const through = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

export const repeat = (count: number, paint: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => paint(index)).join('');

const stops = (colors: readonly string[]): string =>
  colors
    .map((color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`)
    .join('');

export const linearGradient = (name: string, [x, y]: Point, colors: readonly string[]): string =>
  `<linearGradient id="${name}" x2="${x}" y2="${y}">${stops(colors)}</linearGradient>`;

export const radialGradient = (name: string, colors: readonly string[]): string =>
  `<radialGradient id="${name}">${stops(colors)}</radialGradient>`;

export const filter = (name: string, steps: string): string =>
  `<filter id="${name}" x="-50%" y="-50%" width="200%" height="200%"
    color-interpolation-filters="sRGB">${steps}</filter>`;
