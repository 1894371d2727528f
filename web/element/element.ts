import { messageOf } from '../core/errors.js';
import { type EventOf, type Scene, TenterError, type UI, type UINode } from '../index.js';
import { Stage } from './stage.js';

const forwarded = [
  'click',
  'valueChanged',
  'endEdit',
  'submit',
  'cancel',
  'select',
  'deselect',
  'bindItem',
] as const;

type Forwarded = (typeof forwarded)[number];

export type TenterElementEventMap = HTMLElementEventMap & {
  [Name in Forwarded as `tenter-${Lowercase<Name>}`]: CustomEvent<EventOf<Name>>;
};

// The grid fills the element however it got its size. With none, it is as tall as a canvas.
const css = `
:host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); contain: size; contain-intrinsic-size: 300px 150px }
:host([state=failed]) { display: block; contain: none }
:host([hidden]), :host([state=failed]) > div, :host(:not([state=failed])) > slot { display: none }
div, canvas { display: block; position: relative; width: 100%; height: 100% }`;

// So that a server can import this module.
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

export interface TenterElement {
  /** The `tenter-` events have the node's event as their `detail`. */
  addEventListener<Name extends keyof TenterElementEventMap>(
    type: Name,
    listener: (this: TenterElement, event: TenterElementEventMap[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** `<tenter-ui src="menu.json">`. Its children are shown in its place if it cannot start. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface only narrows a method
export class TenterElement extends Base {
  /** For the browser: the attributes whose changes it follows. */
  static readonly observedAttributes = ['src'];

  readonly #frame = document.createElement('div');
  #stage: Stage | null = null;
  #root: UINode | null = null;
  #scene: Scene | null = null;
  /** Counts loads, so that a slow one cannot replace a later one. */
  #turn = 0;
  #isLoading = true;
  #outcome = this.#newOutcome();

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: 'open' });
    // Unlike a style element, this needs nothing of a Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#frame, document.createElement('slot'));
  }

  /** The URL of a scene. Changing it replaces the scene once the new one has loaded. */
  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(url: string) {
    this.setAttribute('src', url);
  }

  /** A scene to show in place of `src`. */
  get scene(): Scene | null {
    return this.#scene;
  }

  set scene(scene: Scene | null) {
    this.#scene = scene;
    if (this.#stage) this.#load(this.#stage);
  }

  /** Null until it has started, and once it has left the document. */
  get ui(): UI | null {
    return this.#stage?.ui ?? null;
  }

  /** The root of its scene, or null until that has loaded. */
  get root(): UINode | null {
    return this.#root;
  }

  /** Gives the root once the present scene has loaded, or rejects with why it could not. */
  get ready(): Promise<UINode> {
    return this.#outcome.promise;
  }

  /** The browser calls it as the element joins a document. */
  connectedCallback(): void {
    // A value that was assigned before the element was defined hides the accessor.
    for (const key of ['src', 'scene'] as const) {
      const early = Object.getOwnPropertyDescriptor(this, key);
      if (early && Reflect.deleteProperty(this, key)) this[key] = early.value;
    }
    if (this.#stage || !this.isConnected) return;
    this.setAttribute('state', 'loading');
    this.#stage = new Stage(this.#frame, this.getAttribute('wasm') || undefined);
    this.#stage.started.then((ui) => ui && this.#forwardEvents(ui)).catch(() => {});
    this.#load(this.#stage);
  }

  /** The browser calls it as the element leaves a document. */
  disconnectedCallback(): void {
    // A move within the document disconnects and connects at once, and keeps the UI.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#beginTurn();
      this.#stage?.stop();
      this.#stage = this.#root = null;
      this.removeAttribute('state');
    });
  }

  /** The browser calls it when an observed attribute changes. */
  attributeChangedCallback(_: string, before: string | null, now: string | null): void {
    if (this.#stage && now !== before && !this.#scene) this.#load(this.#stage);
  }

  #newOutcome() {
    let resolve!: (root: UINode) => void;
    let reject!: (error: unknown) => void;
    const promise = new Promise<UINode>((...settlers) => {
      [resolve, reject] = settlers;
    });
    promise.catch(() => {}); // the error event reports it
    return { promise, resolve, reject };
  }

  /** Whoever waits for a load that has been overtaken gets the next one's result. */
  #beginTurn(): number {
    if (!this.#isLoading) this.#outcome = this.#newOutcome();
    this.#isLoading = true;
    return ++this.#turn;
  }

  #forwardEvents(ui: UI): void {
    ui.world.events.overhear(forwarded, (detail) => {
      const type = `tenter-${detail.type.toLowerCase()}`;
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    });
    ui.on('error', (error) => this.#report(error));
  }

  #report(error: unknown): void {
    const event = new ErrorEvent('error', { error, message: messageOf(error), cancelable: true });
    const isExpected = error instanceof TenterError && !!error.code;
    if (this.dispatchEvent(event) && !isExpected) console.error(error);
  }

  async #inlineScene({ world }: UI): Promise<Scene> {
    if (document.readyState === 'loading') {
      await new Promise((resolve) =>
        document.addEventListener('readystatechange', resolve, { once: true }),
      );
    }
    const script = this.querySelector(':scope > script[type="application/json"]');
    if (!script) return { version: 1, root: { name: 'Canvas' } };
    const place = '<tenter-ui>: its script';
    return world.loads
      .fetchReaders(place)
      .then(({ parseJson }) => parseJson(script.textContent, place) as Promise<Scene>);
  }

  async #load(stage: Stage): Promise<void> {
    const turn = this.#beginTurn();
    try {
      const ui = await stage.started;
      if (!ui || turn !== this.#turn) return;
      const root = await ui.load(this.#scene ?? (this.src || (await this.#inlineScene(ui))));
      if (turn === this.#turn) this.#show(root);
      else if (!root.destroyed) root.destroy();
    } catch (error) {
      if (turn === this.#turn) this.#fail(error);
    }
  }

  #show(root: UINode): void {
    if (this.#root && !this.#root.destroyed) this.#root.destroy();
    this.#root = root;
    this.#isLoading = false;
    this.setAttribute('state', 'ready');
    this.#outcome.resolve(root);
    this.dispatchEvent(new Event('load'));
  }

  /** A scene that is already showing stays. */
  #fail(error: unknown): void {
    this.#isLoading = false;
    if (!this.#root) this.setAttribute('state', 'failed');
    this.#outcome.reject(error);
    this.#report(error);
  }
}
