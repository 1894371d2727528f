/** A mountain valley at dusk. Its landmarks lie at the sides, which the inventory leaves clear. */
import { createRandom } from './random.ts';
import {
  box,
  filter,
  group,
  line,
  linearGradient,
  oval,
  type Picture,
  type Point,
  radialGradient,
  repeat,
  shape,
  through,
} from './svg.ts';

const [width, height] = [1920, 1080];
const random = createRandom(21);
const everything = box(0, 0, width, height);

/** Midpoint displacement. */
function roughen(points: Point[], roughness: number, depth = 6): Point[] {
  if (depth === 0) return points;
  const finer = points.flatMap((point, index): Point[] => {
    const next = points[index + 1];
    if (!next) return [point];
    const reach = Math.hypot(next[0] - point[0], next[1] - point[1]) * roughness;
    const middle = (axis: 0 | 1) => (point[axis] + next[axis]) / 2 + random(-reach, reach);
    return [point, [middle(0), middle(1)]];
  });
  return roughen(finer, roughness, depth - 1);
}

const skyline = (heights: number[], roughness: number): Point[] =>
  roughen(
    heights.map((y, index) => [-40 + (index * (width + 80)) / (heights.length - 1), y]),
    roughness,
  );

const land = (edge: Point[]): string => `${through(edge)}V${height}H-40Z`;

/** Each peak's right face catches the sun. */
function mountains(name: string, heights: number[], colors: string[], light: string): string {
  const edge = skyline(heights, 0.1);
  const faces = repeat(heights.length - 1, (index) => {
    const slope = edge.slice(index * 64, index * 64 + 65);
    const [peak, foot] = [slope[0], slope[64]];
    if (!peak || !foot || peak[1] > foot[1]) return '';
    const spur = roughen([foot, [peak[0] + 70, foot[1] + 130], peak], 0.14, 5);
    return shape(`${through([...slope, ...spur])}Z`, `url(#${name}Light)`);
  });
  return [
    linearGradient(name, [0, 0.7], colors),
    linearGradient(`${name}Light`, [0, 1], [light, `${light.slice(0, 7)}00`]),
    shape(land(edge), `url(#${name})`),
    `<clipPath id="${name}Edge">${shape(land(edge), '#000')}</clipPath>`,
    group(`clip-path="url(#${name}Edge)"`, faces),
  ].join('');
}

function pine(x: number, y: number, size: number, color: string): string {
  const tiers = size > 150 ? 22 : 7;
  const side = (direction: number): Point[] =>
    Array.from({ length: tiers }, (_, tier): Point[] => {
      const share = (tier + 1) / tiers;
      const reach = direction * size * share * random(0.14, 0.24);
      const level = y - size * (1 - share) + random(-0.01, 0.01) * size;
      return [
        [x + reach, level],
        [x + reach * 0.35, level - size * 0.012],
      ];
    }).flat();
  return shape(`${through([[x, y - size], ...side(1), ...side(-1).reverse()])}Z`, color);
}

function forest(
  name: string,
  heights: number[],
  size: number,
  top: string,
  bottom: string,
): string {
  const edge = skyline(heights, 0.03);
  return [
    linearGradient(name, [0, 1], [top, top, bottom]),
    shape(land(edge), `url(#${name})`),
    ...edge.map(([x, y]) => pine(x, y + size * 0.3, size * random(0.5, 1.2), top)),
  ].join('');
}

const stone = '#2a2446';

const tower = (x: number, top: number, girth: number): string =>
  [
    shape(
      box(x - girth / 2, top, girth, 700 - top) + box(x - girth / 2 - 4, top, girth + 8, 12),
      stone,
    ),
    shape(
      `M${x - girth / 2 - 7} ${top + 1}q${girth / 2} ${-girth * 0.7} ${girth / 2 + 7} ${-girth * 2}q7 ${girth * 1.3} ${girth / 2 + 7} ${girth * 2}Z`,
      '#231d3c',
    ),
    shape(box(x + girth / 2 - 3, top + 12, 3, 688 - top), '#f09a6a66'),
    repeat(2, (floor) =>
      shape(`M${x - 2.5} ${top + 34 + floor * 42}v-9l2.5-4 2.5 4v9Z`, '#ffd27a'),
    ),
  ].join('');

const castle = [
  shape(box(1530, 622, 230, 80) + box(1590, 560, 100, 90), stone),
  repeat(16, (merlon) => shape(box(1532 + merlon * 14, 614, 8, 9), stone)),
  tower(1530, 590, 26) + tower(1592, 520, 28) + tower(1642, 462, 38),
  tower(1694, 535, 26) + tower(1756, 580, 28),
  linearGradient('crag', [0, 1], [stone, '#322b52', '#6a4c74']),
  shape(
    `${through(
      roughen(
        [
          [1330, 930],
          [1470, 770],
          [1508, 682],
          [1640, 672],
          [1782, 680],
          [1830, 790],
          [1960, 900],
        ],
        0.1,
        5,
      ),
    )}Z`,
    'url(#crag)',
  ),
].join('');

const clouds = [
  `<filter id="clouds" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="0.0016 0.011" numOctaves="5" seed="4"/>
    <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3.4 0 0 0 -1.65"/>
    <feComposite in="SourceGraphic" operator="in"/></filter>`,
  linearGradient('cloudLight', [0, 1], ['#3a3f7833', '#b0689a99', '#ffb184dd', '#ffe0a8']),
  shape(box(0, 0, width, 640), 'url(#cloudLight)', 'filter="url(#clouds)"'),
].join('');

const sky = [
  linearGradient('sky', [0, 0.62], ['#0e1533', '#2a2c5e', '#6d4a80', '#d27b76', '#ffc58a']),
  shape(everything, 'url(#sky)'),
  repeat(160, () =>
    shape(
      oval(random(0, width), random(0, 300), random(0.5, 1.4)),
      '#fff',
      `opacity="${random(0.1, 0.7)}"`,
    ),
  ),
  radialGradient('sun', ['#ffe9b8', '#ffb37a88', '#f0806a2c', '#f0806a00']),
  shape(oval(1720, 520, 640, 460), 'url(#sun)'),
  shape(oval(1720, 500, 78), '#fff3d0', 'filter="url(#haze)"'),
  clouds,
].join('');

const birds = repeat(7, () =>
  line(`M${random(1430, 1580)} ${random(390, 470)}q5-4 9 2 4-6 9-3`, stone, 1.6),
);

const mist = (y: number, color: string): string =>
  shape(oval(1250, y, 950, 36), color, 'filter="url(#mist)"');

export const backdrop: Picture = {
  width,
  height,
  markup: [
    filter('haze', '<feGaussianBlur stdDeviation="3"/>'),
    filter('mist', '<feGaussianBlur stdDeviation="40 14"/>'),
    sky,
    mountains(
      'far',
      [470, 330, 480, 400, 520, 380, 540, 470, 610, 600, 520],
      ['#5f5088', '#b87888', '#e8a088'],
      '#ffc4a8aa',
    ),
    mountains(
      'near',
      [560, 640, 520, 660, 590, 700, 620, 720, 640],
      ['#413c70', '#7a5880', '#b07484'],
      '#e8948866',
    ),
    birds,
    forest('ridge', [720, 760, 800, 830, 790, 800, 760], 30, '#4a3f6c', '#96668a'),
    castle,
    mist(880, '#c8889888'),
    forest('valley', [790, 850, 920, 940, 920, 880], 58, '#26274c', '#4c406c'),
    mist(975, '#80649466'),
    forest('slope', [900, 1000, 1060, 990], 100, '#13182f', '#0d1122'),
    pine(50, 1120, 560, '#080b17'),
    pine(200, 1130, 400, '#080b17'),
    pine(330, 1130, 260, '#080b17'),
    pine(1890, 1130, 420, '#080b17'),
    pine(1770, 1130, 250, '#080b17'),
  ].join(''),
};
