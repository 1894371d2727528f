import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { projectRoot } from './paths.ts';

/** A program and its arguments. */
export type Job = [string, ...string[]];

const succeeds = ([program, ...args]: Job): Promise<boolean> =>
  new Promise((resolve) => {
    execFile(program, args, { cwd: projectRoot, maxBuffer: 2 ** 28 }, (error, stdout) => {
      if (error) console.error(`${stdout}${error.message}`); // the message ends with stderr
      resolve(!error);
    });
  });

/** Runs one on each core at a time. Shows the output of those that fail, and then ends this process. */
export async function runJobs(jobs: Job[]): Promise<void> {
  const waiting = jobs.values();
  let isClean = true;
  const work = async (): Promise<void> => {
    for (const job of waiting) if (!(await succeeds(job))) isClean = false;
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (!isClean) process.exit(1);
}
