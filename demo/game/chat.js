/** The party's chat. Names are coloured by markup, and `richText` keeps what players type out of it. */
import { richText } from 'tenter';
import { button, inputField, itemsOf, label, list, place } from 'tenter/widgets';
import { find } from '../find.js';
import { keepNamed, translate, translateLabels } from './language.js';
import { palette } from './paint.js';

/** @typedef {import('tenter').UINode} UINode */

const colors = /** @type {const} */ ({ You: 'accent', Mira: 'magic', Torvald: 'good' });

/** In milliseconds. */
const replyDelay = 1200;

/**
 * @param {keyof typeof colors} speaker
 * @param {string} words
 */
const line = (speaker, words) =>
  richText`<color=${String(palette[colors[speaker]])}><b>${translate(speaker)}</b></color>  ${words}`;

// Each is a function, so that the party's own lines follow the language.
const messages = [
  () =>
    `<color=${palette.mutedText}>${translate('You found {}', `<sprite=loot> <color=${palette.accent}>${translate('Phoenix feather')}</color>`)}</color>`,
  () => line('Mira', translate('The bridge is out. Take the north road!')),
  () => line('Torvald', translate('On my way, with 3 torches 🔥')),
];

const replies = [
  () => line('Mira', translate('Meet us at the beacon.')),
  () => line('Torvald', translate('Watch out for wolves 🐺')),
  () => line('Mira', translate('Well said, Warden!')),
];

const log = () =>
  list({
    name: 'Log',
    place: 'stretch',
    margin: { left: 8, right: 4, top: 6, bottom: 60 },
    roundedRect: { color: '#0000', borderWidth: 0 },
    accessibility: { role: 'log' },
    count: messages.length,
    gap: 5,
    stickToBottom: true,
    item: label({ fontSize: 14 }),
    bind: (item, index) => item.set({ text: { supportRichText: true, text: messages[index]?.() } }),
  });

/** @param {UINode} root */
export function addChat(root) {
  const post = (/** @type {() => string} */ message) => {
    items.count = messages.push(message);
  };
  let sent = 0;
  const send = () => {
    input.inputField.activateInputField();
    const words = input.inputField.text.trim();
    if (!words) return;
    input.inputField.text = '';
    post(() => line('You', words));
    items.scrollToIndex(items.count - 1);
    setTimeout(post, replyDelay, replies[sent++ % replies.length]);
  };

  const chat = find(root, 'SafeArea').add({
    name: 'Chat',
    ...place('bottomLeft', { width: 312, height: 200, margin: { left: 20, bottom: 18 } }),
    roundedRect: {
      color: '#14111cc8',
      gradient: true,
      gradientColor: '#14111cf0',
      cornerRadius: 6,
      borderWidth: 1,
      borderColor: '#9a743688',
      shadowColor: '#0005',
      shadowBlur: 12,
    },
    accessibility: { role: 'region' },
    children: [
      log(),
      inputField({
        name: 'Message',
        place: 'stretchBottom',
        margin: { left: 10, right: 88, bottom: 10 },
        placeholder: 'Say something…',
        characterLimit: 200,
        onSubmit: send,
      }),
      button({
        name: 'Send',
        text: 'Send',
        place: 'bottomRight',
        margin: 10,
        width: 72,
        horizontalLayoutGroup: { padding: 0 },
        onClick: send,
      }),
    ],
  });
  const items = itemsOf(find(chat, 'Log'));
  const input = find(chat, 'Message');

  translateLabels(chat);
  keepNamed(chat, 'Chat');
  keepNamed(find(chat, 'Log/Scrollbar'), 'Scrollbar');
  keepNamed(input, 'Message');
}

/**
 * Writes the lines again, in the language and the colours of the moment.
 * @param {UINode} hud
 */
export const refreshChat = (hud) => itemsOf(find(hud, 'Chat/Log')).refresh();
