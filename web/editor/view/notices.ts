/** What the user has to know, over the foot of the stage. */
import { brief, button, make, refiller } from '../../inspector/panel/dom.js';
import { locate } from '../json/locate.js';
import type { Workbench } from './workbench.js';

/** In milliseconds. */
const lifetime = 8000;

export class Notices {
  readonly element = make('div.notices', { role: 'alert' });
  private readonly refill = refiller(this.element);
  private passing = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly bench: Workbench) {}

  /** It goes by itself, or when '' is said. */
  say(message: string): void {
    this.passing = message;
    clearTimeout(this.timer);
    if (message) this.timer = setTimeout(() => this.say(''), lifetime);
    this.refresh();
  }

  private problemNotice(): HTMLElement {
    const { session, json } = this.bench;
    const { from, message } = locate(session.history.text, session.problem);
    const show = (): void => {
      json.element.hidden = false;
      this.bench.refresh();
      json.goTo(Math.min(from, session.history.text.length));
    };
    return make('p.notice.problem', {}, make('span', {}, brief(message)), button('Show', show));
  }

  refresh(): void {
    const { saver, session } = this.bench;
    const hasConflict = saver?.conflict !== undefined;
    const failure = saver && !saver.isSaved && saver.failure;
    const notice = (text: string, ...buttons: HTMLElement[]) =>
      make('p.notice', {}, make('span', {}, brief(text)), ...buttons);
    const place = session.problem && session.history.text.length;
    this.refill([session.problem, place, hasConflict, failure, this.passing], () => [
      this.passing && notice(this.passing),
      session.problem && this.problemNotice(),
      failure && notice(`Not saved: ${failure}. This browser keeps your work until it can be.`),
      hasConflict &&
        notice(
          `${saver.store.name} was changed elsewhere while you had unsaved work. Undo brings back the version that you do not keep.`,
          button('Keep mine', () => saver.resolve('mine')),
          button('Take theirs', () => saver.resolve('theirs')),
        ),
    ]);
  }
}
