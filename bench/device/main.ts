/** The page that runs the comparison on the visitor's device. `?scenes=hud,move` narrows it. */
import { examineClock } from '../page/clock.ts';
import { targets, type WorkloadName } from '../targets.ts';
import { describeDevice } from './describe.ts';
import { measure, type Outcome, type Scene } from './measure.ts';
import { makeReport, toElements, toMarkdown } from './report.ts';

const select = <Type extends HTMLElement>(selector: string) =>
  document.querySelector(selector) as Type;

const runButton = select<HTMLButtonElement>('#run');
const copyButton = select<HTMLButtonElement>('#copy');
const status = select('[role=status]');
const progress = select<HTMLProgressElement>('progress');
const markdown = select<HTMLTextAreaElement>('textarea');

const chosen = new URLSearchParams(location.search).get('scenes')?.split(',');
const compared = (Object.keys(targets) as WorkloadName[]).filter((name) => targets[name].speedup);
const scenes: Scene[] = [...compared.filter((name) => chosen?.includes(name) ?? true), 'floor'];

let interruptions = 0;
document.addEventListener('visibilitychange', () => interruptions++);

/** A page that is out of view is slowed or stopped, so such a measurement is taken again. */
async function undisturbed<Result>(take: () => Promise<Result>): Promise<Result> {
  await new Promise(requestAnimationFrame);
  const before = interruptions;
  const result = await take();
  return interruptions === before ? result : undisturbed(take);
}

async function run(): Promise<void> {
  const clock = examineClock();
  const device = await describeDevice(clock);
  const outcomes: Outcome[] = [];
  for (const scene of scenes) {
    status.textContent = `Measuring ${scene}, ${outcomes.length + 1} of ${scenes.length}`;
    Object.assign(progress, { max: scenes.length, value: outcomes.length });
    outcomes.push(await undisturbed(() => measure(scene, clock)));
    select('#results').replaceChildren(...toElements(makeReport(device, outcomes)));
  }
  markdown.value = toMarkdown(makeReport(device, outcomes));
}

runButton.addEventListener('click', async () => {
  runButton.disabled = true;
  copyButton.hidden = markdown.hidden = true;
  progress.hidden = false;
  // Only a secure page may keep the screen on.
  const lock = navigator.wakeLock?.request().catch(() => undefined);
  try {
    await run();
    copyButton.hidden = markdown.hidden = false;
    status.textContent = 'Done.';
  } catch (error) {
    status.textContent = `It could not run. ${error}`;
  }
  progress.hidden = true;
  runButton.disabled = false;
  (await lock)?.release();
});

copyButton.addEventListener('click', () => {
  markdown.select();
  // A page reached by a local network's address has no navigator.clipboard.
  status.textContent = document.execCommand('copy') ? 'Copied.' : 'Copy the selected text.';
});
