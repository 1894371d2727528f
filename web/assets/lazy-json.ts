import { parse as parseSlowly } from 'lossless-json';
import { messageOf } from '../core/errors.js';

/** Engines seldom say where JSON is wrong, so a second parser reads it again to find out. */
export function faultIn(text: string): string | undefined {
  try {
    parseSlowly(text, null, { parseNumber: Number, onDuplicateKey() {} });
  } catch (error) {
    const [, reason, position] = /(.*) at position (\d+)$/s.exec(messageOf(error)) ?? [];
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return reason && `line ${lines.length}, column ${`${lines.pop()}`.length + 1}: ${reason}`;
  }
}
