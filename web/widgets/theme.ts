import type { Color, NodeProperties, UINode } from '../index.js';
import {
  aBoolean,
  aColor,
  aLength,
  anObject,
  aString,
  checkOptions,
  isRecord,
  type Rule,
  type Rules,
  rule,
} from './checks.js';

export type TextFields = NonNullable<NodeProperties['text']>;
export type ImageFields = NonNullable<NodeProperties['image']>;

/** A sprite's name, or the fields of an `image`. It is sliced unless they say otherwise. */
export type Skin =
  | string
  | (ImageFields & {
      /** For a button: the sprites of its other states. Without them, it darkens. */
      spriteState?: NonNullable<NodeProperties['button']>['spriteState'];
    });

// biome-ignore format: a table
const skinnedParts = [
  'panel', 'button', 'primaryButton', 'field', 'view', 'track', 'fill', 'handle',
  'switchOff', 'switchOn', 'knob', 'tab', 'activeTab', 'thumb', 'row', 'tooltip', 'toast',
] as const;

export type SkinnedPart = (typeof skinnedParts)[number];

const textRoles = ['body', 'title', 'muted', 'button'] as const;

export type TextRole = (typeof textRoles)[number];

export interface Theme {
  /** Panels, dialogs and open dropdowns. */
  surface: Color;
  /** Buttons and fields. */
  control: Color;
  /** The empty part of a slider or progress bar. */
  track: Color;
  /** The edges of surfaces, and dividing lines. */
  border: Color;
  /** The edges of controls, and scrollbars. */
  outline: Color;
  /** Text. */
  text: Color;
  /** Secondary text. */
  mutedText: Color;
  /** Primary buttons, fills and the focus ring. */
  accent: Color;
  /** What is drawn on the accent. With a new accent it is black or white, unless it is given. */
  onAccent: Color;
  /** Behind selected text. */
  selection: Color;
  /** Laid over a control under the pointer. */
  hover: Color;
  /** Laid over a pressed control. */
  pressed: Color;
  /** Laid over a disabled control. */
  disabled: Color;
  /** The shadow of panels and pop-ups. */
  shadow: Color;
  /** Laid over everything behind a dialog. */
  backdrop: Color;
  /** The radius of a control's corners. */
  radius: number;
  /** The size of ordinary text. */
  fontSize: number;
  /** The height of a button, and of every other single row. */
  controlHeight: number;
  /** The name of one of the scene's fonts. */
  font?: string;
  /** Mirrors each widget, and its `place`, for a language such as Arabic. @default false */
  rightToLeft?: boolean;
  /** The least width and height of what can be pressed. 44 suits fingers. @default 0 */
  minTargetSize?: number;
  /** Pictures in place of the plain shapes, by part. null keeps the shape. */
  sprites?: { readonly [Part in SkinnedPart]?: Skin | null };
  /** Fields of `text` for each kind of text. The others build on `body`. */
  textStyles?: { readonly [Role in TextRole]?: Omit<TextFields, 'text'> };
  /** Translations. A widget whose text is one of the keys shows that key's value. */
  words?: Readonly<Record<string, string>>;
}

/** The default: light text on dark blue-grey. */
export const darkTheme: Readonly<Theme> = Object.freeze({
  surface: '#1b1f2a',
  control: '#2b3140',
  track: '#3a4254',
  border: '#343b4c',
  outline: '#707b93',
  text: '#eef1f7',
  mutedText: '#a7b0c3',
  accent: '#7aa7ff',
  onAccent: '#0d1730',
  selection: '#7aa7ff66',
  hover: '#ffffff17',
  pressed: '#ffffff2e',
  disabled: '#1b1f2aa0',
  shadow: '#00000066',
  backdrop: '#05070c99',
  radius: 8,
  fontSize: 15,
  controlHeight: 40,
});

/** Dark text on white. */
export const lightTheme: Readonly<Theme> = /* @__PURE__ */ Object.freeze({
  surface: '#ffffff',
  control: '#f4f6fa',
  track: '#d9dee8',
  border: '#dde1ea',
  outline: '#858ea1',
  text: '#181d29',
  mutedText: '#566074',
  accent: '#255fdb',
  onAccent: '#ffffffff', // spelt in full, to tell it from a white that the user chose
  selection: '#255fdb40',
  hover: '#10182c14',
  pressed: '#10182c2b',
  disabled: '#ffffffa0',
  shadow: '#10182c2e',
  backdrop: '#10182c73',
  radius: 8,
  fontSize: 15,
  controlHeight: 40,
});

const rules: Rules<Theme> = {
  surface: aColor,
  control: aColor,
  track: aColor,
  border: aColor,
  outline: aColor,
  text: aColor,
  mutedText: aColor,
  accent: aColor,
  onAccent: aColor,
  selection: aColor,
  hover: aColor,
  pressed: aColor,
  disabled: aColor,
  shadow: aColor,
  backdrop: aColor,
  radius: aLength,
  fontSize: aLength,
  controlHeight: aLength,
  font: aString,
  rightToLeft: aBoolean,
  minTargetSize: aLength,
  sprites: anObject,
  textStyles: anObject,
  words: anObject,
};

export const aSkin = rule(
  "a sprite's name, or the fields of an image",
  (value) => value === null || typeof value === 'string' || isRecord(value),
);

const each = (names: readonly string[], all: Rule) =>
  Object.fromEntries(names.map((name) => [name, all]));

export function checkTheme(owner: string, theme: Partial<Theme>): void {
  checkOptions(owner, theme, rules);
  const { sprites, textStyles } = theme;
  if (sprites) checkOptions(`${owner}: sprites`, sprites, each(skinnedParts, aSkin));
  if (textStyles) checkOptions(`${owner}: textStyles`, textStyles, each(textRoles, anObject));
}

const stated = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** The accent that each built-in `onAccent` was chosen for. */
const accentFor: Record<string, string> = { '#0d1730': '#7aa7ff', '#ffffffff': '#255fdb' };

function readableOn({ accent, onAccent }: Theme): Color {
  const meantFor = accentFor[`${onAccent}`];
  const isStale = meantFor ? meantFor !== accent : `${onAccent}`.startsWith('contrast-color(');
  if (!isStale) return onAccent;
  return `contrast-color(${typeof accent === 'string' ? accent : `color(srgb ${accent.slice(0, 3).join(' ')})`})`;
}

/** What `changes` leaves out is `base`'s, also among its sprites and text styles. */
export function themeOver(base: Theme, changes: Partial<Theme> | undefined): Theme {
  if (!changes) return base;
  checkTheme('theme', changes);
  const theme: Theme = { ...base, ...stated(changes) };
  if (changes.accent) theme.onAccent = readableOn(theme);
  if (changes.sprites) theme.sprites = { ...base.sprites, ...stated(changes.sprites) };
  if (changes.textStyles) theme.textStyles = { ...base.textStyles, ...stated(changes.textStyles) };
  return theme;
}

/** How it differs from the default, but for its words. */
export function differencesOf(theme: Theme): Partial<Theme> {
  const differences: Record<string, unknown> = {};
  for (const key of Object.keys(theme) as (keyof Theme)[])
    if (key !== 'words' && theme[key] !== darkTheme[key]) differences[key] = theme[key];
  return differences;
}

/** The theme that a live widget is drawn in. */
export const themeOf = (node: UINode): Theme => ({
  ...darkTheme,
  ...(node.widget?.theme as Partial<Theme>),
});

export function translate({ words }: Theme, text: string): string {
  const word = words && Object.hasOwn(words, text) && words[text];
  return typeof word === 'string' ? word : text;
}

/** `current` is the theme that widgets are described in. */
export const themes = { current: darkTheme };
