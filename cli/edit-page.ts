/** Runs in the page of `tenter edit`. */
import { openEditor, type SceneStore } from 'tenter/editor';
import { messageOf } from '../web/core/errors.ts';

const { scene: id = '', name: encodedName = '' } = document.documentElement.dataset;
const name = decodeURIComponent(encodedName);

async function ask(path: string, body?: BodyInit) {
  const options = body === undefined ? {} : { method: 'PUT', body };
  const response = await fetch(`/.tenter/${id}/${path}`, options).catch(() => undefined);
  if (response?.ok) return response.json();
  if (response?.status === 400) throw new Error(await response.json());
  throw new Error(`"tenter edit ${name}" is not running`);
}

const store: SceneStore = {
  id,
  name,
  read: () => ask('scene'),
  write: (text, expected) => ask('scene', JSON.stringify({ text, expected })),
  addFile: (file) => ask(`file?${encodeURIComponent(file.name)}`, file),
  watch(onChange, signal) {
    const changes = new EventSource(`/.tenter/${id}/changes`);
    changes.onmessage = ({ data }) => onChange(data);
    signal.addEventListener('abort', () => changes.close());
  },
};

document.title = `${name} · Tenter`;
try {
  const editor = await openEditor(document.body, store);
  Object.assign(window, { editor, ui: editor.ui }); // for the console
} catch (error) {
  document.body.textContent = messageOf(error);
}
