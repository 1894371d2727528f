/** Splits a scene, prefab or asset into its objects, or says why it cannot be read. */
import { TenterError } from '../core/errors.js';
import { foreignKindOf, isGzip } from './file-kinds.js';
import { type Fields, indentQuotes, type YamlReader } from './yaml.js';

export const classIds = {
  gameObject: 1,
  transform: 4,
  animator: 95,
  animation: 111,
  script: 114,
  canvasRenderer: 222,
  canvas: 223,
  rectTransform: 224,
  canvasGroup: 225,
  prefabInstance: 1001,
  sceneRoots: 1660057539,
};

/** The id of what a `.asset` file is about. */
export const mainObject = '11400000';

export interface UnityDocument {
  id: string;
  classId: number;
  typeName: string;
  /** It only stands for an object inside a prefab instance. */
  isStripped: boolean;
  fields: Fields;
}

export interface UnityFile {
  path: string;
  documents: UnityDocument[];
  /** Unity ends every file with a line break. */
  endsMidLine: boolean;
}

export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');

export function refuseLfsPointer(path: string, bytes: Uint8Array): void {
  if (!decodeText(bytes.subarray(0, 40)).startsWith('version https://git-lfs')) return;
  throw new TenterError(
    `${path} is a Git LFS pointer, not the file itself; run "git lfs install" and "git lfs pull"`,
  );
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

export function conflictIn(path: string, text: string): string | undefined {
  const marker = text.search(/^(?:<{7}|>{7})/m);
  if (marker < 0) return undefined;
  const advice = "resolve it, by hand or with Unity's Smart Merge, and import again";
  return `${path} has a merge conflict at line ${lineAt(text, marker)}; ${advice}`;
}

function whyNotYaml(text: string, bytes: Uint8Array): string {
  const kind = foreignKindOf(bytes);
  if (kind) return kind;
  if (isGzip(bytes))
    return 'is a gzip archive; if it is a package, end its name with .unitypackage';
  if (!text.trim()) return 'is empty; restore it, or save it again in Unity';
  if (/^.{0,2}%\0Y\0A\0M\0L/s.test(text.slice(0, 12))) return 'is UTF-16 text; save it as UTF-8';
  if (!text.includes('\0')) return 'is not a Unity file: it does not start with %YAML';
  return "is in Unity's binary format; set Edit > Project Settings > Editor > Asset Serialization to Force Text, and save it again";
}

function textOf(path: string, bytes: Uint8Array): string {
  refuseLfsPointer(path, bytes);
  const text = decodeText(bytes);
  const conflict = conflictIn(path, text);
  if (conflict) throw new TenterError(conflict);
  if (!text.trimStart().startsWith('%YAML'))
    throw new TenterError(`${path} ${whyNotYaml(text, bytes)}`);
  return indentQuotes(text.replace(/\n\.\.\.(?=\n|$)/g, ''));
}

export function readUnityFile(path: string, bytes: Uint8Array, yaml: YamlReader): UnityFile {
  const text = textOf(path, bytes);
  const headers = [...text.matchAll(/\n--- !u!(\d+) &(-?\d+)( stripped)? *\n(.*):.*(?=\n|$)/g)];
  const documents = headers.map((header, index): UnityDocument => {
    const [whole, classId, id = '', stripped, typeName = ''] = header;
    const body = text.slice(header.index + whole.length + 1, headers[index + 1]?.index);
    const place = () => `${path}, in the ${typeName} at line ${lineAt(text, header.index + 1)}`;
    const fields = yaml.fieldsOf(body, place);
    return { id, classId: Number(classId), typeName, isStripped: !!stripped, fields };
  });
  return { path, documents, endsMidLine: !text.endsWith('\n') };
}
