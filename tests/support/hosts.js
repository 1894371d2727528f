// Pages in which a UI shares its context with another renderer.
import { inPage, withKit } from './browser.js';

const widenKit =
  "import('/tests/support/in-host.js').then((more) => { window.kit = { ...kit, ...more } })";

/** Runs a function in a page, with the kit and tests/support/in-host.js together as its argument. */
export const withHost = (use, options) =>
  withKit(async (page, problems) => {
    await page.evaluate(widenKit);
    return use(page, problems);
  }, options);

export const inHost = (script, argument, options) =>
  inPage(
    `(_, argument) => ${widenKit}.then(() => (${script})(window.kit, argument))`,
    argument,
    options,
  );
