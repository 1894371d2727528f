// What Firefox and WebKit run, and what they leave out.

/** Those of tests/browser that exercise drawing, text and input. */
export const suites = [
  'graphics',
  'masks',
  'materials',
  'pictures',
  'incremental',
  'turning',
  'custom',
  'canvas',
  'shared-context',
  'three',
  'text',
  'text-style',
  'default-font',
  'scripts',
  'fonts',
  'pointers',
  'scrolling',
  'navigation',
  'shared-input',
  'text-input',
  'lifetime',
];

const protocol = (need) => `only Chromium's protocol can ${need}`;
const fingers = "WebKitGTK's driver has no fingers";
const switches = 'it launches Chromium with switches';
const composition = protocol('act as an input method');

const noise = [
  'F24: noise',
  "on this browser's glyphs, noise shifts a few pixels of an outline too far",
];

const chromiumOnly = [
  ['F01: at a ratio of', switches],
  ['without WebGL2', switches],
  ['the UI follows the element, the pixel ratio and the safe area', protocol('fake a notch')],
  ['F09: a cancelled touch', protocol('cancel a touch')],
  ['F14: by touch', protocol('pan the page with a finger')],
  ['F14: a wheel gesture', protocol('make a wheel gesture')],
  ['clicks give their button and count', protocol('set the time of a click')],
  ['refused characters leave the undo history whole', composition],
  ['F27:', composition],
  ['F28:', composition],
  ['F29:', composition],
  ['F32: a long press', protocol('make a long press')],
  ['F36: a hundred UIs', protocol('list listeners')],
];

/** The start of a test's name, and why the browser does not run it. */
export const leftOut = {
  firefox: [...chromiumOnly, noise],
  webkit: [
    ...chromiumOnly,
    ['F10: a swipe', fingers],
    ['F12:', fingers],
    ['F13: two fingers', fingers],
    ['F30:', fingers],
    ['F31:', fingers],
    ['a locked mouse', "WebKitGTK's driver cannot press a locked mouse"],
    noise,
    ['a raw image follows a video', "in WebKitGTK a canvas's stream stops at its first frame"],
    ["F22: a CFF font's curves", 'WebKitGTK hints the glyphs that they are compared with'],
    ['F60: a photo', 'WebKitGTK ignores the orientation in a PNG file'],
  ],
};
