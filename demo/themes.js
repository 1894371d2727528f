import { darkTheme, lightTheme } from 'tenter/widgets';

/** @type {import('tenter/widgets').Theme} */
const dusk = {
  ...darkTheme,
  surface: '#1a1623',
  control: '#292236',
  track: '#40364c',
  border: '#5d4829',
  outline: '#9a7436',
  text: '#efe6d2',
  mutedText: '#b3abbd',
  accent: '#f0cf86',
  onAccent: '#1a1208',
  disabled: '#1a1623a0',
  selection: '#f0cf8655',
  radius: 6,
};

export const themes = { Dusk: dusk, Dark: darkTheme, Light: lightTheme };
