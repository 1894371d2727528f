/** Whether values in one of three.js's colour spaces are on sRGB's curve, as Display P3's are too. */
export const isEncoded = (colorSpace: string): boolean =>
  colorSpace !== '' && !colorSpace.includes('linear');
