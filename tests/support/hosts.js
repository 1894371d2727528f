// Pages in which a UI shares its context with another renderer.
import { inProject } from '../../tools/paths.ts';
import { withKit } from './browser.js';

/** Runs a function in a page, with the kit and tests/support/in-host.js together as its argument. */
export const withHost = (use, options) =>
  withKit(async (page, problems) => {
    await page.route('**/node_modules/**', (route) =>
      route.fulfill({ path: inProject(new URL(route.request().url()).pathname.slice(1)) }),
    );
    await page.evaluate(
      "import('/tests/support/in-host.js').then((more) => { window.kit = { ...kit, ...more } })",
    );
    return use(page, problems);
  }, options);

export const inHost = (script, argument, options) =>
  withHost((page) => page.evaluate(`(${script})(kit, ${JSON.stringify(argument)})`), options);
