/** Writes files inside one folder, and never over a file that was read. */
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';

/** A link that is already in the folder could lead out of it. */
function checkTarget(root: string, path: string, inputs: ReadonlySet<string>): void {
  const steps = path.split('/');
  for (let count = 1; count < steps.length; count++) {
    const folder = join(root, ...steps.slice(0, count));
    if (existsSync(folder) && !realpathSync(folder).startsWith(join(root, sep))) {
      throw new Error(`${folder} leads outside --out; remove the link, or choose another folder`);
    }
  }
  const target = join(root, path);
  if (existsSync(target) && inputs.has(realpathSync(target))) {
    throw new Error(`${target} is one of the files being imported; choose another --out`);
  }
}

/** A rename replaces a link instead of following it, and shows a reader all of the file or none. */
export function replace(target: string, content: Uint8Array | string, flush = false): void {
  mkdirSync(join(target, '..'), { recursive: true });
  const temporary = join(target, `../.tenter-${process.pid}`);
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush });
    const old = lstatSync(target, { throwIfNoEntry: false });
    if (old?.isFile()) chmodSync(temporary, old.mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function writeOutput(
  folder: string,
  files: ReadonlyMap<string, Uint8Array | string>,
  inputs: Iterable<string>,
): void {
  mkdirSync(folder, { recursive: true });
  const root = realpathSync(folder);
  const realInputs = new Set([...inputs].map((input) => realpathSync(input)));
  for (const path of files.keys()) checkTarget(root, path, realInputs);
  for (const [path, content] of files) replace(join(root, path), content);
}
