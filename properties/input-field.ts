import { control, gray, syncs } from './controls.ts';
import { choice, color, enumeration, flag, integer, number, reference } from './declaration.ts';

const contentType = enumeration(
  'ContentType',
  ...['standard', 'autocorrected', 'integerNumber', 'decimalNumber', 'alphanumeric', 'name'],
  ...['emailAddress', 'password', 'pin', 'custom'],
);

const characterValidation = enumeration(
  'CharacterValidation',
  ...['none', 'integer', 'decimal', 'alphanumeric', 'name', 'emailAddress'],
);

const keyboardType = enumeration(
  'KeyboardType',
  ...['default', 'asciiCapable', 'numbersAndPunctuation', 'url', 'numberPad', 'phonePad'],
  ...['namePhonePad', 'emailAddress', 'social', 'search', 'decimalPad', 'oneTimeCode'],
);

export const inputField = control(
  'inputField',
  'Takes typed text, and sends valueChanged, submit and endEdit.',
  {
    computed: 'InputFieldComputed',
    state: [
      'TnString known', // the text when it was last reconciled
      'TnString original', // the text when editing began
      'TnString draft', // shown instead of the text while a composition breaks the rules
      'uint32_t anchor, caret, composed[2]', // in code points
      'double scroll[2]',
      'double goal_x', // where moves up and down aim, or NaN
      'double blink_time',
      'TnNodeId shown_in',
      'bool is_editing, is_leaving, was_typed, has_mouse, was_wheeled, hides_caret',
    ],
    properties: {
      text: { type: 'string', dirties: syncs, doc: 'Its value. A password is never saved.' },
      textComponent: reference(syncs, 'The node whose text shows the value.'),
      placeholder: reference(syncs, 'The node whose graphic shows only while the value is empty.'),
      characterLimit: {
        ...integer(0, syncs, 'The most characters that it holds; 0 for any number.'),
        clamp: [0, 2 ** 31 - 1],
      },
      contentType: choice(
        contentType,
        'standard',
        syncs,
        'A preset for inputType, characterValidation and keyboardType. All but standard, autocorrected and custom allow only one line.',
      ),
      lineType: choice(
        enumeration('LineType', 'singleLine', 'multiLineSubmit', 'multiLineNewline'),
        'singleLine',
        syncs,
        'Whether the text wraps, and whether Enter then submits or starts a line.',
      ),
      inputType: choice(
        enumeration('InputType', 'standard', 'autoCorrect', 'password'),
        'standard',
        syncs,
        'Turns on corrections, or hides a password. With standard, contentType decides.',
      ),
      characterValidation: choice(
        characterValidation,
        'none',
        syncs,
        'Which characters it accepts. With none, contentType decides.',
      ),
      keyboardType: choice(
        keyboardType,
        'default',
        syncs,
        'Which keyboard a phone shows. With default, contentType decides.',
      ),
      readOnly: flag(false, syncs, 'Its text can be selected and copied, but not changed.'),
      shouldActivateOnSelect: flag(true, [], 'Starts editing when keys or code select it.'),
      asteriskChar: {
        type: 'string',
        dirties: syncs,
        doc: 'The character that hides a password. By default, an asterisk.',
      },
      customCaretColor: flag(false, syncs, "Uses caretColor instead of the text's colour."),
      caretColor: color(gray(50), syncs, 'The colour of the caret, with customCaretColor.'),
      selectionColor: color(
        [168 / 255, 206 / 255, 1, 192 / 255],
        syncs,
        'The colour behind selected text.',
      ),
      caretWidth: { ...number(1, syncs, 'The width of the caret, in units.'), range: [0, 100] },
      caretBlinkRate: {
        ...number(0.85, syncs, 'Blinks a second; 0 for a steady caret.'),
        clamp: [0, 4],
      },
    },
  },
);
