/** CMake runs this. It prints a pattern for the names of the files that the lean build leaves out. */
import { leanBuild } from './builds.ts';
import { snake } from './names.ts';

process.stdout.write(leanBuild.absent.map(({ name }) => snake(name)).join('|'));
