import { messageOf, TenterError } from '../core/errors.js';
import { LazyModule } from '../core/on-demand.js';

const parserModule = new LazyModule(() => import('./lazy-json.js'));

/** `place` names the text in an error, which also gives the line and column. */
export async function parseJson(text: string, place: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const parser = await parserModule.load(place).catch(() => undefined);
    const fault = parser?.faultIn(text) ?? messageOf(cause);
    throw new TenterError(`${place} is not valid JSON: ${fault}`, { cause });
  }
}
