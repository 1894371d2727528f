/** Stands in for web/core/encoder.ts, which is quicker for thousands of short texts. */
const encoder = new TextEncoder();

export const writeUtf8 = (text: string, bytes: Uint8Array, at: number): number =>
  encoder.encodeInto(text, bytes.subarray(at)).written;
