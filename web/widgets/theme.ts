import type { Color } from '../index.js';
import { aBoolean, aColor, aLength, aString, checkOptions, type Rules } from './checks.js';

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
  /** Text of less weight. */
  mutedText: Color;
  /** Primary buttons, fills and the focus ring. */
  accent: Color;
  /** What is drawn on the accent. */
  onAccent: Color;
  /** Behind selected text. */
  selection: Color;
  /** Laid over a control under the pointer. */
  hover: Color;
  /** Laid over a pressed control. */
  pressed: Color;
  /** Laid over a disabled control. */
  disabled: Color;
  /** Under what floats. */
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
}

const measures = { radius: 8, fontSize: 15, controlHeight: 40 };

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
  ...measures,
});

/** Dark text on white. */
export const lightTheme: Readonly<Theme> = Object.freeze({
  surface: '#ffffff',
  control: '#f4f6fa',
  track: '#d9dee8',
  border: '#dde1ea',
  outline: '#858ea1',
  text: '#181d29',
  mutedText: '#566074',
  accent: '#255fdb',
  onAccent: '#ffffff',
  selection: '#255fdb40',
  hover: '#10182c14',
  pressed: '#10182c2b',
  disabled: '#ffffffa0',
  shadow: '#10182c2e',
  backdrop: '#10182c73',
  ...measures,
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
};

let current: Theme = darkTheme;

/** The current theme, with these changes. */
export function themeWith(changes: Partial<Theme> = {}): Theme {
  checkOptions('theme', changes, rules);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...current, ...Object.fromEntries(given) };
}

/** Styles the widgets that are described from now on. What it leaves out is the dark theme's. */
export function setTheme(theme: Partial<Theme>): void {
  checkOptions('setTheme', theme, rules);
  current = darkTheme;
  current = themeWith(theme);
}
