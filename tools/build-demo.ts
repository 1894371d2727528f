/** Writes the demo to build/demo as static files, which work from any folder of any web server. */

import { join } from 'node:path';
import { writeBenchmark } from '../bench/site.ts';
import { writeDemo } from './demo-site.ts';
import { inProject } from './paths.ts';

const folder = inProject('build/demo');
writeDemo(folder);
await writeBenchmark(join(folder, 'bench'));
console.log(`The demo is in ${folder}`);
