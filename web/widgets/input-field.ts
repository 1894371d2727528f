import type { ContentType, EventOf, NodeDescription, ValueChangedEvent } from '../index.js';
import { aBoolean, aCount, aFunction, aString, oneOf, rule } from './checks.js';
import { directed } from './direction.js';
import { clear, fieldBox, lettering, rowHeight, states } from './parts.js';
import { place } from './placement.js';
import type { Theme } from './theme.js';
import { defineWidget, type Widget } from './widget.js';

export interface InputFieldOptions {
  /** Shown to the left of the field. */
  text?: string;
  /** What it starts with. Later: `node.inputField.text = ''`. */
  value?: string;
  /** Shown while it is empty. */
  placeholder?: string;
  /** Which characters it takes, and which keyboard a phone shows. @default "standard" */
  contentType?: ContentType;
  /** How many lines it shows. With more than one, Enter starts a line. @default 1 */
  lines?: number;
  /** The most characters that it holds. */
  characterLimit?: number;
  /** Its text can be selected and copied, but not changed. */
  readOnly?: boolean;
  /** Later: `node.inputField.interactable = false`. */
  disabled?: boolean;
  /** Called when the user or code changes the text. */
  onChange?: (value: string, event: ValueChangedEvent) => void;
  /** Called on Enter. */
  onSubmit?: (value: string, event: EventOf<'submit'>) => void;
  /** Called when editing ends, in whatever way. */
  onEndEdit?: (value: string, event: ValueChangedEvent) => void;
}

const rules = () => ({
  text: aString,
  // The core checks it, and keeps what may be a password out of its message.
  value: rule('a string', () => true),
  placeholder: aString,
  contentType: oneOf([
    ...['standard', 'autocorrected', 'integerNumber', 'decimalNumber', 'alphanumeric', 'name'],
    ...['emailAddress', 'password', 'pin', 'custom'],
  ]),
  lines: rule('a whole number from 1', (value) => aCount.accepts(value) && value !== 0),
  characterLimit: aCount,
  readOnly: aBoolean,
  disabled: aBoolean,
  onChange: aFunction,
  onSubmit: aFunction,
  onEndEdit: aFunction,
});

const lineHeight = (theme: Theme): number =>
  (theme.textStyles?.body?.fontSize ?? theme.fontSize) * 1.15;

function box(theme: Theme, start: number, placeholder: string, lines: number): NodeDescription {
  const inset = lines > 1 ? Math.max(rowHeight(theme) - lineHeight(theme), 0) / 2 : 0;
  const area = place('stretch', { margin: { left: 14, right: 14, top: inset, bottom: inset } });
  const alignment = lines > 1 ? 'upperLeft' : 'middleLeft';
  const horizontalOverflow = lines > 1 ? 'wrap' : 'ellipsis';
  return fieldBox(theme, start, [
    {
      name: 'Placeholder',
      ...area,
      text: lettering(
        theme,
        placeholder,
        {
          alignment,
          horizontalOverflow,
        },
        'muted',
      ),
    },
    { name: 'Text', ...area, text: lettering(theme, '', { alignment }) },
  ]);
}

/** A box to type in, with the browser's own input methods, clipboard and undo. */
export const inputField: Widget<InputFieldOptions> =
  /* @__PURE__ */ defineWidget<InputFieldOptions>('inputField', rules, (options, theme, say) => {
    const { text = '', value, lines = 1, contentType, characterLimit, readOnly } = options;
    const { onChange, onSubmit, onEndEdit } = options;
    const start = text ? 0.45 : 0;
    const height = rowHeight(theme) + Math.round((lines - 1) * lineHeight(theme));
    return directed(theme, {
      size: { width: text ? 320 : 220, height },
      layoutElement: { minHeight: options.height ?? height },
      roundedRect: { color: clear, cornerRadius: theme.radius },
      inputField: {
        ...states(theme, 'Field/State', options.disabled, 'field'),
        textComponent: 'Field/Text',
        placeholder: 'Field/Placeholder',
        text: value,
        contentType,
        characterLimit,
        readOnly,
        lineType: lines > 1 ? 'multiLineNewline' : 'singleLine',
        selectionColor: theme.selection,
      },
      on: {
        valueChanged: onChange && ((event) => onChange(event.value as string, event)),
        submit: onSubmit && ((event) => onSubmit(event.value ?? '', event)),
        endEdit: onEndEdit && ((event) => onEndEdit(event.value, event)),
      },
      children: [
        {
          name: 'Label',
          ...place('stretchTop', { height: rowHeight(theme) }),
          ...(lines === 1 && place('stretch')),
          anchorMax: [start, 1],
          text: lettering(theme, say(text)),
        },
        box(theme, start, say(options.placeholder ?? ''), lines),
      ],
    });
  });
