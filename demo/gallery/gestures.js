import { picture, words } from './exhibit.js';

const reach = 40;

/** @param {import('tenter').NodePointerEvent} event */
function steer({ node, position }) {
  const [x, y] = node.screenToLocal(...position);
  const share = reach / Math.max(Math.hypot(x, y), reach);
  node.find('Knob')?.setAnchoredPosition(x * share, y * share);
}

/** @type {import('./exhibit.js').Exhibit[]} */
export const gestures = [
  {
    title: 'Map',
    note: 'zoomRange: pinch, or Ctrl and the wheel',
    children: [
      {
        name: 'View',
        sizeDelta: [232, 132],
        rectMask2D: { cornerRadius: 8 },
        scrollRect: { content: 'map', zoomRange: [1, 4] },
        children: [picture('map', 0, 240)],
      },
    ],
  },
  {
    title: 'Joystick',
    note: 'gestures with a dragThreshold of 0',
    children: [
      {
        name: 'Stick',
        sizeDelta: [120, 120],
        roundedRect: { color: '#ffffff14', cornerRadius: 60 },
        gestures: { dragThreshold: 0 },
        on: {
          pointerDown: steer,
          drag: steer,
          pointerUp: ({ node }) => node.find('Knob')?.setAnchoredPosition(0, 0),
        },
        children: [
          {
            name: 'Knob',
            sizeDelta: [48, 48],
            roundedRect: { color: '#f0cf86', cornerRadius: 24 },
          },
        ],
      },
    ],
  },
  {
    title: 'Long press',
    note: 'longPress takes the place of the click',
    children: [
      words('Tap or hold', undefined, {
        on: {
          pointerClick: ({ node }) => node.set({ text: { text: 'Tapped' } }),
          longPress: ({ node }) => node.set({ text: { text: 'Held' } }),
        },
      }),
    ],
  },
];
