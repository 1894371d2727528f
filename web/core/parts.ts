/** What only asynchronous calls reach is left out of dist/index.js, and fetched on first use. */
import { messageOf, TenterError } from './errors.js';

/** `loading` is the `import()`, which a bundler must see where it is written. */
export const awaitPart = <Part>(loading: Promise<Part>, place: string): Promise<Part> =>
  loading.catch((cause) => {
    const advice = "check the connection, and that all of Tenter's dist folder is served";
    throw new TenterError(`${place}: could not load a script; ${advice} (${messageOf(cause)})`, {
      cause,
    });
  });
