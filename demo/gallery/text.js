import { richText } from 'tenter';
import { find } from '../find.js';
import { swing, words } from './exhibit.js';

const tale =
  'Stranger, the beacon has been dark for <color=#ffb650>nine nights</color>. Will you carry the ember?';
const passage =
  'The road to Duskspire runs north through the old wood, past the mill, and up three hundred steps to the beacon.';
const typedByPlayer = '<size=90><b>Look at me';

/** @type {import('./exhibit.js').Node['text']} */
const headline = { fontSize: 46, fontStyle: 'bold' };

/** @param {import('tenter').NodePointerEvent} event */
function showLink({ node, position }) {
  const id = node.text.linkAt(...position);
  find(node, '../Result').text.text = id ? `You chose the ${id} road` : 'That was not a link';
}

/** @type {import('./exhibit.js').Exhibit[]} */
export const text = [
  {
    title: 'Outline',
    note: 'outlineWidth and outlineColor',
    children: [
      words('Critical!', {
        ...headline,
        color: '#fff3b0',
        outlineWidth: 3.5,
        outlineColor: '#c8300f',
      }),
    ],
  },
  {
    title: 'Shadow and glow',
    note: 'shadowColor and shadowBlur',
    children: [
      words('Frozen', { ...headline, color: '#eafaff', shadowColor: '#2f9dff', shadowBlur: 7 }),
    ],
  },
  {
    title: 'Gradient',
    note: 'With a CSS font family',
    children: [
      words('VICTORY', {
        ...headline,
        font: 'serif',
        fontSize: 42,
        color: '#fff6c8',
        gradient: true,
        gradientColor: '#c07a1c',
        shadowColor: '#000',
        shadowOffset: [0, -3],
        shadowBlur: 2,
      }),
    ],
  },
  {
    title: 'Distance fields',
    note: 'Sharp at any scale and angle',
    children: [
      words(
        'Level up',
        { ...headline, fontSize: 30, color: '#b6f58a', glyphMode: 'distanceField' },
        { rotation: 10, localScale: [1.3, 1.3] },
      ),
    ],
    animate(stage, time) {
      const scale = 0.7 + 1.2 * swing(time);
      find(stage, 'Text').set({ localScale: [scale, scale], rotation: 10 * Math.cos(time * 0.7) });
    },
  },
  {
    title: 'Rich text',
    note: 'supportRichText',
    children: [
      words(
        '<b>Bold</b>, <i>italic</i>, <u>under</u>, <s>struck</s>\n<color=#ff9d86>colour</color>, <size=24>size</size>, <font=serif>font</font>\nH<sub>2</sub>O, x<sup>2</sup>, <sprite=currency> 250',
        { supportRichText: true, lineSpacing: 1.3 },
      ),
    ],
  },
  {
    title: 'Links',
    note: 'linkAt names the link under a point',
    children: [
      words(
        'Go <link=north><color=#8fd4f5><u>north</u></color></link> or <link=south><color=#8fd4f5><u>south</u></color></link>?',
        { supportRichText: true, fontSize: 22 },
        {
          name: 'Choice',
          sizeDelta: [232, 50],
          anchoredPosition: [0, 16],
          cursor: { style: 'pointer' },
          on: { pointerClick: showLink },
        },
      ),
      words(
        'Press a word',
        { fontSize: 14, color: '#b3abbd' },
        { name: 'Result', sizeDelta: [232, 24], anchoredPosition: [0, -24] },
      ),
    ],
  },
  {
    title: "A player's text",
    note: 'richText keeps their tags as typed',
    children: [
      words(richText`<color=#8fd67a><b>Torvald</b></color>\n${typedByPlayer}`, {
        supportRichText: true,
        lineSpacing: 1.3,
      }),
    ],
  },
  {
    title: 'Typewriter',
    note: 'maxVisibleCharacters moves nothing',
    children: [words(tale, { supportRichText: true, alignment: 'middleLeft', lineSpacing: 1.2 })],
    animate(stage, time) {
      const { text } = find(stage, 'Text');
      text.maxVisibleCharacters = Math.floor(time * 22) % 120;
    },
  },
  {
    title: 'Justified',
    note: 'justify and lineSpacing',
    children: [
      words(passage, { fontSize: 15, alignment: 'middleLeft', justify: true, lineSpacing: 1.2 }),
    ],
  },
  {
    title: 'Ellipsis',
    note: 'verticalOverflow',
    children: [
      words(
        passage,
        { alignment: 'upperLeft', verticalOverflow: 'ellipsis' },
        { sizeDelta: [220, 62] },
      ),
    ],
  },
  {
    title: 'Best fit',
    note: 'resizeTextForBestFit',
    children: [
      {
        sizeDelta: [170, 100],
        roundedRect: { color: '#0000', borderWidth: 1, borderColor: '#9a7436', cornerRadius: 4 },
        children: [
          words(
            'The beacon is lit',
            { resizeTextForBestFit: true, resizeTextMaxSize: 60 },
            { anchorMin: [0, 0], anchorMax: [1, 1], sizeDelta: [-12, -12] },
          ),
        ],
      },
    ],
    animate: (stage, time) =>
      stage.children[0]?.setSizeDelta(110 + 120 * swing(time), 70 + 60 * swing(time)),
  },
  {
    title: 'Spacing',
    note: 'characterSpacing',
    children: [words('DUSKSPIRE', { fontSize: 22, color: '#f0cf86', characterSpacing: 40 })],
  },
];
