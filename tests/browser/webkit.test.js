import { findWebKit } from '../../tools/webkit.ts';
import { runSuitesIn } from '../support/other-browser.js';

await runSuitesIn('webkit', findWebKit(), 'WebKitWebDriver');
