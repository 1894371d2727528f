/** WebKit on Linux has no name for Tab while Shift is held, and gives only its code. */
export const keyOf = ({ key, code }: KeyboardEvent): string =>
  key === 'Unidentified' ? code : key;
