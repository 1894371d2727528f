/** The scene's text, in CodeMirror. It shares the session's history instead of keeping its own. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import {
  bracketMatching,
  foldGutter,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, EditorState } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { UINode } from '../../index.js';
import { make } from '../../inspector/panel/dom.js';
import { lineageOf } from '../../inspector/tree.js';
import { spliceBetween } from '../file/history.js';
import { listOfKey } from '../model/builder.js';
import type { Session } from '../model/session.js';
import { complete, type Schema } from './completion.js';
import { locate } from './locate.js';

const fromSession = Annotation.define<true>();

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: '#9cc4ff' },
  { tag: tags.string, color: '#9fe0b4' },
  { tag: tags.number, color: '#ffc98a' },
  { tag: [tags.bool, tags.null], color: '#d0a5ff' },
]);

const theme = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--well)', color: 'var(--dim)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: '12px / 1.55 ui-monospace, Menlo, Consolas, monospace' },
    '.cm-gutters': { background: 'var(--well)', color: '#7d889c', border: 'none' },
    '.cm-activeLine': { background: '#ffffff0a' },
    '.cm-tooltip, .cm-panels': { background: 'var(--raised)', color: 'var(--text)' },
    '.cm-tooltip': { border: '1px solid var(--line)', borderRadius: '6px' },
    '.cm-textfield': { width: 'auto' },
  },
  { dark: true },
);

export class JsonView {
  readonly element = make('div.json', { hidden: true });
  private view: EditorView | undefined;
  private text = '';
  private marked = '';
  private followed: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly signal: AbortSignal,
  ) {}

  private namesFor(key: string): string[] {
    const list = listOfKey.get(key);
    if (list === 'sprites' || list === 'fonts') return this.session.ui.world.libraries.names(list);
    return list ? Object.keys(this.session.shown?.scene[list] ?? {}) : [];
  }

  private create(): EditorView {
    const schema: Promise<Schema> = fetch(new URL('./scene.schema.json', import.meta.url)).then(
      (response) => response.json(),
    );
    const extensions = [
      // A carriage return stays a character, so that offsets are those of the session's text.
      EditorState.lineSeparator.of('\n'),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
      EditorView.contentAttributes.of({ 'aria-label': "The scene's JSON" }),
      [lineNumbers(), foldGutter(), lintGutter(), drawSelection(), highlightActiveLine()],
      [
        json(),
        syntaxHighlighting(colors),
        theme,
        bracketMatching(),
        closeBrackets(),
        indentOnInput(),
      ],
      autocompletion({
        icons: false,
        override: [async (context) => complete(await schema, (key) => this.namesFor(key), context)],
      }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((each) => each.annotation(fromSession))) return;
        this.text = state.doc.toString();
        this.session.replaceText(this.text, 'typing');
      }),
    ];
    this.text = this.session.history.text;
    const root = this.element.getRootNode() as ShadowRoot;
    const view = new EditorView({ doc: this.text, extensions, parent: this.element, root });
    this.signal.addEventListener('abort', () => view.destroy());
    return view;
  }

  /** Call it at once when the session's text changes, or typing would bring the old text back. */
  showText(): void {
    const { view } = this;
    const { text } = this.session.history;
    if (!view || text === this.text) return;
    const { at, removed, inserted } = spliceBetween(this.text, text);
    this.text = text;
    view.dispatch({
      changes: { from: at, to: at + removed.length, insert: inserted },
      annotations: fromSession.of(true),
      ...(view.hasFocus && { selection: { anchor: at + inserted.length }, scrollIntoView: true }),
    });
  }

  refresh(): void {
    const { session } = this;
    if (this.element.hidden) return;
    this.view ??= this.create();
    const { view } = this;
    this.showText();
    const marks = session.problem && session.problem + this.text;
    if (marks !== this.marked) {
      const faults = marks ? [locate(this.text, session.problem)] : [];
      view.dispatch(
        setDiagnostics(
          view.state,
          faults.map((each) => ({ ...each, severity: 'error' })),
        ),
      );
    }
    this.marked = marks;
    const selected = session.selection.at(-1);
    const id = selected && session.idOf(selected);
    if (selected && id !== this.followed && !view.hasFocus && !marks) this.follow(selected);
    this.followed = id;
  }

  private follow(node: UINode): void {
    const map = this.session.shown?.map;
    const path = lineageOf(node)
      .reverse()
      .flatMap((each) => {
        const index = map?.indices.get(map.descriptionOf(each) ?? {});
        return index === undefined ? [] : ['children', index];
      });
    const top = parseTree(this.text);
    this.goTo((top && findNodeAtLocation(top, ['root', ...path]))?.offset ?? 0);
  }

  goTo(anchor: number): void {
    const effects = EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 60 });
    this.view?.dispatch({ selection: { anchor }, effects });
  }
}
