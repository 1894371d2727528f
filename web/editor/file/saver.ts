/**
 * Keeps a session and its store the same. Every change also goes to a draft in the browser, which
 * holds what the store cannot take yet, and the steps to undo.
 */
import { messageOf } from '../../core/errors.js';
import type { Session } from '../model/session.js';
import { get, put } from './database.js';
import { History, type Step } from './history.js';
import type { SceneStore } from './store.js';

interface Draft {
  text: string;
  /** What the store held when the two last agreed. */
  base: string;
  /** A text on its way to the store, which may have arrived. */
  sent?: string;
  done: Step[];
  undone: Step[];
}

/** In milliseconds. */
const [pauseBeforeSaving, pauseBeforeRetrying] = [400, 2000];

const mostKeptSteps = 200;

export class Saver {
  /** The store's text, while both it and the session's have changed. */
  conflict: string | undefined;
  /** Why the store could not be reached. */
  failure = '';
  onChange = (_notice?: string): void => {};

  private base = '';
  private sent: string | undefined;
  private drafted: string | undefined;
  private isDraftSafe = true;
  private work = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stop = new AbortController();

  constructor(
    private readonly session: Session,
    readonly store: SceneStore,
  ) {}

  private get key(): string {
    return `draft:${this.store.id}`;
  }

  get isSaved(): boolean {
    const { history, isInBurst } = this.session;
    return history.text === this.base && !isInBurst && this.conflict === undefined;
  }

  /** Reads first, and calls `beforeShowing` only if that worked. */
  async open(beforeShowing: () => void): Promise<void> {
    const { session, store } = this;
    const { signal } = this.stop;
    const draft = await get<Draft>(this.key).catch(() => undefined);
    this.base = draft?.base ?? (await store.read()) ?? '';
    this.sent = draft?.sent;
    this.drafted = draft?.text ?? this.base;
    session.flush();
    beforeShowing();
    await session.open(new History(this.drafted, draft?.done, draft?.undone), store.baseUrl);
    session.listen(() => this.noteChange(), signal);
    store.watch((what) => (what === 'files' ? session.reloadFiles() : this.sync()), signal);
    addEventListener('beforeunload', (event) => this.beforeUnload(event), { signal });
    // A phone may discard a hidden page with no further word.
    document.addEventListener('visibilitychange', () => session.flush(), { signal });
    await this.sync();
    await session.settled();
  }

  /** What is not saved yet stays in the draft. */
  close(): void {
    this.stop.abort();
    clearTimeout(this.timer);
  }

  private beforeUnload(event: Event): void {
    this.session.flush();
    if (this.isSaved) return;
    if (!this.isDraftSafe) event.preventDefault();
    this.keepDraft(); // another tab may have written its own
  }

  private keepDraft(): void {
    const { text, done, undone } = this.session.history;
    const steps = { done: done.slice(-mostKeptSteps), undone: undone.slice(-mostKeptSteps) };
    const draft: Draft = { text, base: this.base, sent: this.sent, ...steps };
    this.drafted = text;
    put(this.key, draft).then(
      () => Object.assign(this, { isDraftSafe: true }),
      () => Object.assign(this, { isDraftSafe: false }),
    );
  }

  private noteChange(): void {
    if (this.session.isInBurst || this.session.history.text === this.drafted) return;
    this.keepDraft();
    this.syncAfter(pauseBeforeSaving);
  }

  private syncAfter(pause: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), pause);
  }

  /** A scene that does not load is saved only if `isForced`. */
  sync(isForced = false): Promise<void> {
    this.work = this.work.then(async () => {
      try {
        await this.exchange(isForced);
        this.failure = '';
      } catch (error) {
        this.failure = messageOf(error);
        this.syncAfter(pauseBeforeRetrying);
      }
      this.onChange();
    });
    return this.work;
  }

  private agreeOn(text: string): void {
    this.base = text;
    this.sent = this.conflict = undefined;
    this.keepDraft();
  }

  private async exchange(isForced: boolean): Promise<void> {
    const { session, store } = this;
    if (this.stop.signal.aborted) return;
    const theirs = await store.read();
    await session.settled();
    if (this.stop.signal.aborted) return;
    const { text } = session.history;
    this.conflict = undefined;
    if (theirs !== null && theirs !== this.base) {
      if (theirs === text || theirs === this.sent) this.agreeOn(theirs);
      else if (text === this.base) return this.adopt(theirs);
      else this.conflict = theirs;
    }
    const isWanted = isForced ? text !== theirs : text !== this.base && !session.problem;
    if (this.conflict !== undefined || !isWanted) return;
    this.sent = text;
    this.keepDraft();
    const isWritten = await store.write(text, this.base);
    if (this.stop.signal.aborted) return;
    if (isWritten) this.agreeOn(text);
    else this.syncAfter(0);
  }

  private adopt(theirs: string): void {
    this.session.replaceText(theirs);
    this.agreeOn(theirs);
    this.onChange(`${this.store.name} was changed elsewhere. Undo brings back your version.`);
  }

  /** Ends a conflict. The version that loses is one undo away. */
  resolve(winner: 'mine' | 'theirs'): void {
    const { session, conflict } = this;
    if (conflict === undefined) return;
    const mine = session.history.text;
    session.replaceText(conflict);
    if (winner === 'mine') session.replaceText(mine);
    this.agreeOn(conflict);
    void this.sync();
  }
}
