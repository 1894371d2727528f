import type { Color } from '../index.js';
import { aBoolean, aColor, aLength, aString, oneOf } from './checks.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import { lettering } from './parts.js';
import { defineWidget, type Widget } from './widget.js';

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
  /** In place of the variant's weight. */
  bold?: boolean;
  /** How far an outline reaches past the letters, in units. */
  outlineWidth?: number;
  /** The colour of that outline. @default "black" */
  outlineColor?: Color;
  /** Keeps to one line, and ends it with "…" where it does not fit. */
  ellipsis?: boolean;
}

/** Text that is as large as it needs to be, and wraps in a column or a given width. */
export const label: Widget<LabelOptions> = /* @__PURE__ */ defineWidget<LabelOptions>(
  'label',
  () => ({
    text: aString,
    supportRichText: aBoolean,
    variant: oneOf(['body', 'title', 'muted']),
    align: oneOf(Object.keys(alignments)),
    fontSize: aLength,
    color: aColor,
    bold: aBoolean,
    outlineWidth: aLength,
    outlineColor: aColor,
    ellipsis: aBoolean,
  }),
  (options, theme, say) => {
    const { text = '', variant, align = 'left', bold, ellipsis } = options;
    const { supportRichText, fontSize, color, outlineWidth, outlineColor } = options;
    const { fontSize: bodySize = theme.fontSize, lineSpacing = 1.15 } =
      theme.textStyles?.body ?? {};
    const usual = {
      verticalOverflow: 'overflow',
      lineSpacing,
      fontSize: Math.round(bodySize * (variant === 'title' ? 1.35 : 1)),
    } as const;
    const styled = {
      ...(variant === 'title' && { accessibility: { role: 'heading' as const } }),
      text: lettering(theme, say(text), usual, variant),
    };
    return directed(
      theme,
      merge(styled, {
        text: {
          supportRichText,
          fontSize,
          color,
          outlineWidth,
          outlineColor,
          alignment: alignments[align],
          fontStyle: bold === undefined ? undefined : bold ? 'bold' : 'normal',
          horizontalOverflow: ellipsis ? 'ellipsis' : undefined,
        },
      }),
    );
  },
);
