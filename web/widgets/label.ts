import type { Color, NodeDescription } from '../index.js';
import { aBoolean, aColor, aLength, aString, oneOf } from './checks.js';
import { directed } from './direction.js';
import { lettering } from './parts.js';
import { type WidgetOptions, widget } from './widget.js';

const alignments = { left: 'middleLeft', center: 'middleCenter', right: 'middleRight' } as const;

export interface LabelOptions {
  /** The characters. Later: `node.text.text = 'Hello'`. */
  text?: string;
  /** Reads tags such as `<b>` in `text`. Put players' words in through `richText`. @default false */
  supportRichText?: boolean;
  /** A `title` is larger, and `muted` text is fainter. @default "body" */
  variant?: 'body' | 'title' | 'muted';
  /** Where the lines sit. @default "left" */
  align?: keyof typeof alignments;
  /** In place of the variant's size. */
  fontSize?: number;
  /** In place of the variant's colour. */
  color?: Color;
}

const rules = {
  text: aString,
  supportRichText: aBoolean,
  variant: oneOf(['body', 'title', 'muted']),
  align: oneOf(Object.keys(alignments)),
  fontSize: aLength,
  color: aColor,
};

/** Text that is as large as it needs to be, and wraps in a column or a given width. */
export const label = (options: WidgetOptions<LabelOptions> = {}): NodeDescription =>
  widget<LabelOptions>('label', options, rules, (theme) => {
    const { text = '', supportRichText, variant, align = 'left' } = options;
    return directed(theme, {
      ...(variant === 'title' && { accessibility: { role: 'heading' } }),
      text: lettering(theme, text, {
        supportRichText,
        alignment: alignments[align],
        verticalOverflow: 'overflow',
        lineSpacing: 1.15,
        fontSize: options.fontSize ?? Math.round(theme.fontSize * (variant === 'title' ? 1.35 : 1)),
        color: options.color ?? (variant === 'muted' ? theme.mutedText : theme.text),
      }),
    });
  });
