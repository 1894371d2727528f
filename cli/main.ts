#!/usr/bin/env node
/** The `tenter` command. It exits with 0, with 1 if the work fails, and with 2 if it is misused. */
import { readFileSync } from 'node:fs';
import { messageOf } from '../web/core/errors.ts';
import { check } from './check.ts';
import { type Command, UsageError } from './command.ts';
import { edit } from './edit.ts';
import { importCommand } from './import.ts';
import { preview } from './preview.ts';
import { printError } from './terminal.ts';

const commands = new Map<string, Command>([
  ['edit', edit],
  ['import', importCommand],
  ['preview', preview],
  ['check', check],
]);

const help = `Usage: tenter COMMAND [ARGUMENTS]

${[...commands].map(([name, { summary }]) => `  ${name.padEnd(9)} ${summary}`).join('\n')}

"tenter COMMAND --help" says more, and "tenter --version" gives the version.`;

const version = (): string =>
  JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;

const isHelp = (argument: string): boolean => argument === '--help' || argument === '-h';

async function run([name, ...rest]: string[]): Promise<boolean> {
  if (name === undefined) throw new UsageError(`a command is needed\n\n${help}`);
  const command = commands.get(name);
  if (command && !rest.some(isHelp)) return command.run(rest);
  if (command) console.log(command.help);
  else if (isHelp(name) || name === 'help') console.log(commands.get(rest[0] ?? '')?.help ?? help);
  else if (name === '--version' || name === '-v') console.log(version());
  else
    throw new UsageError(
      `${name} is not a command; expected one of ${[...commands.keys()].join(', ')}`,
    );
  return true;
}

const words = process.argv.slice(2);
try {
  process.exitCode = (await run(words)) ? 0 : 1;
} catch (error) {
  const isMisuse = error instanceof UsageError;
  const hint = isMisuse && commands.has(words[0] ?? '') ? `\nSee "tenter ${words[0]} --help".` : '';
  printError(`tenter: ${messageOf(error)}${hint}`);
  process.exitCode = isMisuse ? 2 : 1;
}
