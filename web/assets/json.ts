import { messageOf, TenterError } from '../core/errors.js';
import { Part } from '../core/parts.js';

const part = new Part(() => import('./core-json.js'));

/** `place` names the text in an error, which also gives the line and column. */
export async function parseJson(text: string, place: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const parser = await part.load(place).catch(() => undefined);
    const fault = parser?.faultIn(text) ?? messageOf(cause);
    throw new TenterError(`${place} is not valid JSON: ${fault}`, { cause });
  }
}
