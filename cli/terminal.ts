/** Errors and progress, which go to standard error. */
import { printable } from '../web/unity/report.ts';

export const printError = (message: string): void =>
  console.error(message.split('\n').map(printable).join('\n'));

/** Says nothing during short work. A terminal gets one line that changes, and a log a line a second. */
export class Progress {
  private nextTime = performance.now() + 300;
  private isShowing = false;

  readonly show = (message: string): void => {
    const { stderr } = process;
    if (performance.now() < this.nextTime) return;
    this.nextTime = performance.now() + (stderr.isTTY ? 80 : 1000);
    this.clear();
    this.isShowing = stderr.isTTY;
    const line = printable(message);
    stderr.write(stderr.isTTY ? line.slice(0, (stderr.columns || 80) - 1) : `${line}\n`);
  };

  clear(): void {
    if (this.isShowing) process.stderr.write('\r\x1b[K');
    this.isShowing = false;
  }
}
