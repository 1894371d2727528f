/** Makes the editor ask for the right keyboard, and sets its unseen text where the UI's is. */

import { setAttributes } from '../accessibility/elements.js';
import type { Reflection } from '../accessibility/mirror.js';
import { autoCorrect, multiLineNewline, password, type Rules } from '../controls/field.js';
import type { Pointer } from '../core/exports.js';
import type { KeyboardType } from '../generated/components.js';
import { keyboardTypeNames } from '../generated/enums.js';
import { readFieldMetrics } from '../generated/structs.js';
import type { World } from '../scene/world.js';

/** Any other type of keyboard is `text`. */
const inputModes: Partial<Record<KeyboardType, string>> = {
  url: 'url',
  numberPad: 'numeric',
  phonePad: 'tel',
  emailAddress: 'email',
  search: 'search',
  decimalPad: 'decimal',
  oneTimeCode: 'numeric',
};

/** iOS zooms the page to a field with a smaller font, whatever transform scales it. */
const smallestFont = 16;

export function askForKeyboard(
  element: Element,
  { lineType, inputType, keyboardType }: Rules,
): void {
  const keyboard = keyboardTypeNames[keyboardType] ?? 'default';
  const corrects = inputType === autoCorrect;
  setAttributes(element, {
    ...(!lineType && { type: inputType === password ? 'password' : 'text' }),
    inputmode: inputModes[keyboard] ?? 'text',
    enterkeyhint: lineType === multiLineNewline ? 'enter' : 'done',
    autocomplete: keyboard === 'oneTimeCode' ? 'one-time-code' : 'off',
    autocapitalize: keyboard === 'namePhonePad' ? 'words' : corrects ? 'sentences' : 'off',
    autocorrect: corrects ? 'on' : 'off',
    spellcheck: corrects,
  });
}

/**
 * An input method shows its candidates by the editor's caret, and a long press selects the editor's
 * word. Gives how far down the editor a line below the caret ends, as a share of its height.
 */
export function matchText(
  world: World,
  field: Pointer,
  { element, left, top, width: outerWidth, height: outerHeight }: Reflection,
  displayHeight: number,
): number {
  const shown = world.exports.measureField(field);
  if (!shown) return 1;
  const {
    rect,
    fontSize: size,
    lineHeight: line,
    caretTop,
    scrollLeft,
    scrollTop,
  } = readFieldMetrics(world);
  const { x, y, width, height } = rect;
  const hasLines = element.localName === 'textarea';
  const textTop = displayHeight - y - height - top;
  const above = hasLines ? textTop : textTop + caretTop;
  const padding = [
    above,
    left + outerWidth - x - width,
    outerHeight - above - (hasLines ? height : line),
    x - left,
  ];
  const { families, weight = 400 } = world.text.clusters.fonts.get(world.fontOf(shown)) ?? {};
  const { alignment, lineSpacing, characterSpacing, wordSpacing, isRightToLeftText } =
    world.handle(shown).text;
  const zoom = Math.max(smallestFont / Math.max(size, 1), 1);
  const pixels = (length: number): string => `${Math.max(length, 0) * zoom}px`;
  Object.assign(element.style, {
    minWidth: pixels(outerWidth),
    minHeight: pixels(outerHeight),
    transform: `scale(${1 / zoom})`,
    transformOrigin: '0 0',
    padding: padding.map(pixels).join(' '),
    font: `${weight} ${Math.max(size, smallestFont)}px/${pixels(hasLines ? line * lineSpacing : line)} ${families ? `${families},` : ''}Arial,sans-serif`,
    letterSpacing: `${characterSpacing / 100}em`,
    wordSpacing: `${wordSpacing / 100}em`,
    direction: isRightToLeftText ? 'rtl' : 'ltr',
    textAlign: alignment
      .replace(/^[a-z]+/, '')
      .replace('Left', 'start')
      .replace('Right', 'end'),
    whiteSpace: hasLines ? 'pre-wrap' : 'pre',
    overflow: 'hidden',
    overflowWrap: 'anywhere',
  });
  Object.assign(element, { scrollLeft: scrollLeft * zoom, scrollTop: scrollTop * zoom });
  return Math.min((textTop + caretTop + 2 * line) / outerHeight, 1);
}
