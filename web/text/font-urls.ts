/** Where a font's description holds URLs. */
import type { FontDescription } from '../scene/description.js';

/** In the order of TnFontStyle. */
export const faceKeys = ['src', 'bold', 'italic', 'boldItalic'] as const;

/** Each object of a description that may hold URLs. */
export const urlHolders = (description: object): Record<string, string>[] =>
  [description, ...((description as FontDescription).fallbacks ?? [])] as Record<string, string>[];
