import { type Stats, statSync } from 'node:fs';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf } from '../web/core/errors.ts';

export interface Command {
  summary: string;
  help: string;
  /** False if some of the work failed, which it has reported. */
  run(words: string[]): Promise<boolean>;
}

export class UsageError extends Error {}

/** Every command takes one or more files. */
export function readArguments<const Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
) {
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (!positionals.length) throw new Error('a file is needed');
    return { values, files: positionals };
  } catch (cause) {
    throw new UsageError(messageOf(cause), { cause });
  }
}

export function requirePath(path: string, kind: 'file' | 'folder'): void {
  const stats: Stats | undefined = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${path} does not exist`);
  if (stats.isDirectory() !== (kind === 'folder')) throw new Error(`${path} is not a ${kind}`);
}
