// What tests/browser/firefox.test.js runs, and what it leaves out.

/** Those of tests/browser that exercise drawing, text and input. */
export const suites = [
  'graphics',
  'masks',
  'materials',
  'canvas',
  'shared-context',
  'three',
  'text',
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
const switches = 'it launches Chromium with switches';
const composition = protocol('act as an input method');

/** The start of a test's name, and why Firefox does not run it. */
export const chromiumOnly = [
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
  ['F24: noise', "on Firefox's glyphs, noise shifts two pixels of an outline past this tolerance"],
];
