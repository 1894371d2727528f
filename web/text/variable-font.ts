/** Tells from a font file's directory whether it has an fvar table. */

const [fvar, woff, woff2] = [0x66766172, 0x774f4646, 0x774f4632];

/** Its entries vary in length, and name the usual tables by number. */
function isVariableWoff2(view: DataView): boolean {
  for (let left = view.getUint16(12), at = 48; left > 0; left--) {
    const flags = view.getUint8(at++);
    const table = flags & 63;
    if (table === 47) return true;
    if (table === 63) at += 4;
    // A transformed table has a second length. For glyf and loca, 0 stands for a transform.
    const isTransformed = (table === 10 || table === 11) === flags < 64;
    for (let lengths = isTransformed ? 2 : 1; lengths > 0; ) {
      if (view.getUint8(at++) < 128) lengths--;
    }
  }
  return false;
}

export function isVariable(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const format = view.getUint32(0);
    if (format === woff2) return isVariableWoff2(view);
    const [countAt, first, size] = format === woff ? [12, 44, 20] : [4, 12, 16];
    for (let index = view.getUint16(countAt); index-- > 0; ) {
      if (view.getUint32(first + index * size) === fvar) return true;
    }
  } catch {
    // It is cut short, which the browser goes on to report.
  }
  return false;
}
