/** How figures are written in the tables. */

export const rounded = (value: number, digits = 3): string =>
  `${Number(value.toPrecision(digits))}`;

/** It rounds down, so that a missed target never reads as reached. */
export function multiple(value: number): string {
  const decimals = value < 10 ? 2 : value < 100 ? 1 : 0;
  return `${(Math.floor(value * 10 ** decimals) / 10 ** decimals).toFixed(decimals)}×`;
}

export const kilobytes = (bytes: number): string => `${rounded(bytes / 1000, 4)} kB`;
export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

export const met = 'met';
export const verdict = (isMet: boolean): string => (isMet ? met : '**missed**');
