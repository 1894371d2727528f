/** Refuses a browser that is too old at the start, rather than in the middle of some later frame. */
import { TenterError } from './errors.js';

/** A module with one function, which takes a v128. */
const simdProbe = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];

/** For each browser, the last of Tenter's needs that it came to meet. */
function missingFeature(): string | undefined {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(simdProbe))) return 'WebAssembly SIMD';
  if (!Intl.Segmenter) return 'Intl.Segmenter';
  if (!Array.prototype.toSorted) return 'Array.prototype.toSorted';
}

export function checkBrowser(): void {
  const feature = missingFeature();
  if (!feature) return;
  const message = `createUI: this browser lacks ${feature}; Tenter needs Chrome 110, Firefox 125, Safari 16.4 or later`;
  throw Object.assign(new TenterError(message), { code: 'unsupportedBrowser' });
}
