import { findFirefox } from '../../tools/firefox.ts';
import { runSuitesIn } from '../support/other-browser.js';

await runSuitesIn('firefox', findFirefox(), 'firefox-esr');
