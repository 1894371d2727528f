import { existsSync, openAsBlob, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import {
  formatReport,
  formatScene,
  formatTypes,
  importUnity,
  readFolder,
  readPackage,
  type UnityFiles,
  type UnityImport,
} from 'tenter/unity';
import { entriesIn } from '../web/unity/entries.ts';
import { type Command, readArguments, requirePath, UsageError } from './command.ts';
import { enclosingProject, type ProjectPlace } from './enclosing-project.ts';
import { writeOutput } from './output.ts';
import { Progress } from './terminal.ts';

const isPackage = (file: string): boolean => /\.unitypackage$/i.test(file);

/** Packages come before the project, which supplies what they refer to and lack. */
class Inputs implements UnityFiles {
  readonly entries: string[] = [];
  /** The files on disk that the output must not replace. */
  readonly read = new Set<string>();
  private readonly inMemory = new Map<string, Uint8Array>();
  private readonly onDisk: UnityFiles | undefined;

  constructor(private readonly project: ProjectPlace | undefined) {
    this.onDisk = project && readFolder(project.folder, project.subfolders);
  }

  /** Gives its path in the project. One from elsewhere goes by its whole path. */
  private addLoose(file: string): string {
    const inProject = relative(this.project?.folder ?? '', file);
    const isInside = !inProject.startsWith(`..${sep}`) && !isAbsolute(inProject);
    const path = (isInside ? inProject : resolve(file)).replaceAll(sep, '/');
    this.inMemory.set(path, readFileSync(file));
    return path;
  }

  async add(file: string, onProgress: (message: string) => void): Promise<void> {
    this.read.add(file);
    if (!isPackage(file)) {
      this.entries.push(this.addLoose(file));
      return;
    }
    const blob = new File([await openAsBlob(file)], file);
    const files = await readPackage(blob, { onProgress });
    for (const [path, bytes] of files) this.inMemory.set(path, bytes);
    for (const entry of entriesIn(files.keys())) this.entries.push(entry);
  }

  *keys(): Generator<string> {
    yield* this.inMemory.keys();
    yield* this.onDisk?.keys() ?? [];
  }

  get(path: string): Uint8Array | undefined {
    const held = this.inMemory.get(path);
    const bytes = held ?? this.onDisk?.get(path);
    if (bytes && !held && !path.endsWith('.meta')) this.read.add(`${this.project?.folder}/${path}`);
    return bytes;
  }
}

function projectFor(files: string[], given: string | undefined): ProjectPlace | undefined {
  if (given !== undefined) {
    requirePath(given, 'folder');
    return { folder: resolve(given) };
  }
  const loose = files.find((file) => !isPackage(file));
  const first = resolve(loose ?? files[0] ?? '');
  return enclosingProject(first) ?? (loose ? { folder: dirname(first) } : undefined);
}

/** Sprites and fonts come first, so that a preview never sees a scene without them. */
function filesOf({ scenes }: UnityImport): Map<string, Uint8Array | string> {
  return new Map<string, Uint8Array | string>([
    ...scenes.flatMap(({ files }) => [...files]),
    ...scenes.flatMap(({ name, scene, report }) => [
      [`${name}.d.ts`, formatTypes(scene)] as const,
      [`${name}.report.txt`, formatReport(report, { full: true })] as const,
      [`${name}.json`, formatScene(scene)] as const,
    ]),
  ]);
}

function printSummary({ scenes, report }: UnityImport, out: string, isFull: boolean): void {
  const text = formatReport(report, { full: isFull });
  const isCut = text !== formatReport(report, { full: true });
  if (text)
    console.log(
      `These did not come across${isCut ? ' (--full-report names every node)' : ''}.\n\n${text}`,
    );
  for (const { name, files } of scenes) {
    const count = `${files.size} image and font ${files.size === 1 ? 'file' : 'files'}`;
    console.log(`Wrote ${join(out, `${name}.json`)}${files.size ? `, with ${count}` : ''}`);
  }
}

export const importCommand: Command = {
  summary: "Converts Unity's scenes, prefabs and packages to scene files",
  help: `Usage: tenter import FILE... --out DIR [--project DIR] [--full-report]

Reads .unity, .prefab and .unitypackage files. For each root canvas it writes NAME.json, its types in
NAME.d.ts, and what did not come across in NAME.report.txt. It copies the sprites and fonts in use.

  --out DIR       Where to write. Nothing is written anywhere else.
  --project DIR   Where to find prefabs, sprites and fonts. By default, the project around FILE.
  --full-report   Gives the path of every node, even in a long report.

It exits with 1 if a file could not be imported. A missing asset is only reported.`,

  async run(words) {
    const { files, values } = readArguments(words, {
      out: { type: 'string', short: 'o' },
      project: { type: 'string', short: 'p' },
      'full-report': { type: 'boolean' },
    });
    const { out } = values;
    if (!out) throw new UsageError('--out is needed: the folder to write to');
    for (const file of files) requirePath(file, 'file');
    if (existsSync(out)) requirePath(out, 'folder');
    const inputs = new Inputs(projectFor(files, values.project));
    const progress = new Progress();
    let result: UnityImport;
    try {
      for (const file of files) await inputs.add(file, progress.show);
      result = await importUnity(inputs, {
        entries: [...new Set(inputs.entries)],
        onProgress: progress.show,
      });
      progress.show(`Writing to ${out}`);
      writeOutput(out, filesOf(result), inputs.read);
    } finally {
      progress.clear();
    }
    printSummary(result, out, !!values['full-report']);
    return !result.report.some(({ kind }) => kind === 'file');
  },
};
