/** web/text/analysis.ts gives bidi-js only UTF-16 units, so its classes of larger code points can go. */
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';

/** A list is `gap+length,gap,…` in base 36, each gap from the end of the range before. */
function trim(list: string): string {
  let end = 0;
  const startsInPlane = (range: string): boolean => {
    const [gap = 0, length = 0] = range.split('+').map((digits) => Number.parseInt(digits, 36));
    end += gap + length;
    return end - length <= 0xffff;
  };
  return list.split(',').filter(startsInPlane).join();
}

export const trimBidi: Plugin = {
  name: 'trim bidi-js',
  load: {
    filter: { id: /bidiCharTypes\.data\.js$/ },
    async handler(id) {
      const lists: Record<string, string> = (await import(pathToFileURL(id).href)).default;
      const trimmed = Object.entries(lists).map(([type, list]) => [type, trim(list)]);
      return `export default ${JSON.stringify(Object.fromEntries(trimmed))}`;
    },
  },
};
