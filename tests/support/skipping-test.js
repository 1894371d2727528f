// node:test, but a test is skipped if it asks for something that only `tenter` has.
// tests/headless/small-build.test.js checks that tenter/core refuses nothing that it should have.
import { test as run } from 'node:test';
import { inspect } from 'node:util';

export * from 'node:test';

export function test(name, ...rest) {
  const body = rest.pop();
  return run(`core: ${name}`, ...rest, async (context) => {
    try {
      await body(context);
    } catch (error) {
      const refusal = /[\w.]+ is not in tenter\/core/.exec(inspect(error, { depth: 6 }));
      if (!refusal) throw error;
      context.skip(refusal[0]);
    }
  });
}
