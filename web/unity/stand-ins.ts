/** Our own drawings in place of Unity's built-in sprites, with their sizes and borders. */
import { drawPng } from './png.js';

/** The signed distance in pixels from a point to a shape's edge: negative inside. */
type Shape = (x: number, y: number) => number;

type Point = readonly [number, number];

interface StandIn {
  name: string;
  border: number;
  draw(): Promise<Uint8Array>;
}

export const builtInSprites = '0000000000000000f000000000000000';

export const standInPixelsPerUnit = 200;

const coverage = (distance: number): number => Math.min(Math.max(0.5 - distance, 0), 1);

const roundedSquare =
  (centre: number, half: number, radius: number): Shape =>
  (x, y) => {
    const [dx = 0, dy = 0] = [x, y].map((at) => Math.abs(at - centre) - half + radius);
    return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - radius;
  };

function distanceToLine(x: number, y: number, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0), 1);
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

/** A filled shape with a rim two pixels wide. */
const plate = (size: number, shape: Shape, fill: number, rim: number) => () =>
  drawPng(size, (x, y) => [rim + (fill - rim) * coverage(shape(x, y) + 2), coverage(shape(x, y))]);

/** Two dark strokes that meet at a corner. */
const strokes = (start: Point, corner: Point, end: Point) => () =>
  drawPng(64, (x, y) => {
    const distance = Math.min(
      distanceToLine(x, y, start, corner),
      distanceToLine(x, y, corner, end),
    );
    return [0.2, coverage(distance - 3)];
  });

const panel = (name: string, half: number, fill: number, rim: number): StandIn => ({
  name,
  border: 10,
  draw: plate(32, roundedSquare(16, half, half - 7), fill, rim),
});

export const standIns = new Map<string, StandIn>([
  ['10901', { name: 'Checkmark', border: 0, draw: strokes([19, 33], [28, 42], [45, 22]) }],
  ['10905', panel('UISprite', 15, 1, 0.75)],
  ['10907', panel('Background', 15, 0.88, 0.75)],
  ['10911', panel('InputFieldBackground', 15, 1, 0.6)],
  ['10913', { name: 'Knob', border: 0, draw: plate(64, roundedSquare(32, 29, 29), 1, 0.75) }],
  ['10915', { name: 'DropdownArrow', border: 0, draw: strokes([23, 27], [32, 37], [41, 27]) }],
  ['10917', panel('UIMask', 14, 1, 1)],
]);
