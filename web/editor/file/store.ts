import { get, update } from './database.js';

/** Where a scene is kept. */
export interface SceneStore {
  /** Tells it from every other scene that this site edits. Unsaved work is kept under it. */
  id: string;
  /** The file name that the editor shows. */
  name: string;
  /** What a relative `src` is resolved against. By default the page. */
  baseUrl?: string;
  /** The scene's text, or null if it has been deleted. */
  read(): Promise<string | null>;
  /** Replaces the text. If that is no longer `expected`, gives false and changes nothing. */
  write(text: string, expected: string): Promise<boolean>;
  /** Keeps a picture or a font, and gives its `src`. */
  addFile(file: File): Promise<string>;
  /** Calls back when the scene or one of its files may have changed, until the signal aborts. */
  watch(onChange: (what: 'scene' | 'files') => void, signal: AbortSignal): void;
}

const dataUrlOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** Keeps a scene in the browser. It starts as `initial`, and holds its pictures as data URLs. */
export function browserStore(name: string, initial: string): SceneStore {
  const id = `browser:${name}`;
  return {
    id,
    name,
    // Where storage is switched off the editor still opens, and says that it cannot save.
    read: async () => (await get<string>(id).catch(() => undefined)) ?? initial,
    async write(text, expected) {
      const isExpected = (stored = initial) => stored === expected;
      const before = await update<string>(id, (stored) => (isExpected(stored) ? text : undefined));
      const tabs = new BroadcastChannel(id);
      tabs.postMessage(null);
      tabs.close();
      return isExpected(before);
    },
    addFile: dataUrlOf,
    watch(onChange, signal) {
      const tabs = new BroadcastChannel(id);
      tabs.onmessage = () => onChange('scene');
      signal.addEventListener('abort', () => tabs.close());
    },
  };
}
