// With `node --import=./tests/support/small-build.js`, a suite runs against tenter/core.
import { register } from 'node:module';

process.env.TENTER_BUILD = 'core';
register('./small-build-hooks.js', import.meta.url);
