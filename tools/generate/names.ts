export const snake = (name: string): string =>
  name
    .replace(/([a-z])([A-Z]|2D)/g, '$1_$2')
    .replace('.', '_')
    .toLowerCase();

export const constant = (...names: string[]): string =>
  ['TN', ...names.map(snake)].join('_').toUpperCase();

export const pascal = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
