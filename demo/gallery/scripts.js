/** No font is supplied for any of these. */
import { words } from './exhibit.js';

/** @type {[title: string, note: string, sample: string][]} */
const samples = [
  ['Chinese', 'No line starts with a comma', '烽火已经熄灭。请在天黑之前，带着火种穿过山谷。'],
  ['Japanese', 'Nor with a small kana', 'のろしが消えてしまった。日が暮れる前に、火種を運ぼう。'],
  ['Korean', 'Hangul', '봉화가 꺼졌습니다. 해가 지기 전에 불씨를 옮기세요.'],
  [
    'Arabic',
    'Joined, and from the right',
    'انطفأت المنارة. احمل الجمرة عبر الوادي قبل حلول الليل.',
  ],
  ['Hebrew', 'With Latin and digits inside', 'המשואה של Duskspire כבתה לפני 9 לילות.'],
  ['Hindi', 'Conjuncts and reordered vowels', 'प्रकाशस्तंभ बुझ गया है। रात से पहले चिंगारी ले जाओ।'],
  ['Thai', 'Lines break between unspaced words', 'ไฟสัญญาณดับลงแล้ว จงนำเชื้อไฟข้ามหุบเขาก่อนค่ำ'],
  ['Emoji', 'In colour, joined sequences too', '🔥 🏰 🐺 🗡️ 🧙🏽‍♀️\n👨‍👩‍👧 🏳️‍🌈 👍🏿 🍄 ✨'],
];

/** @type {import('./exhibit.js').Exhibit[]} */
export const scripts = samples.map(([title, note, sample]) => ({
  title,
  note,
  children: [words(sample, { fontSize: title === 'Emoji' ? 28 : 19, lineSpacing: 1.3 })],
}));
