import { pathToFileURL } from 'node:url';
import { createUI } from 'tenter';
import { registerWidgets } from 'tenter/widgets';
import { messageOf } from '../web/core/errors.ts';
import { awaitsCode } from './app-code.ts';
import { type Command, readArguments, requirePath } from './command.ts';
import { printError } from './terminal.ts';

/** The runtime is its own validator, so what passes here loads in an app. */
async function checkScene(file: string): Promise<void> {
  requirePath(file, 'file');
  registerWidgets();
  const ui = await createUI({ width: 1920, height: 1080 });
  try {
    const errors: unknown[] = [];
    ui.on('error', (error) => awaitsCode(error) || errors.push(error));
    await ui.load(pathToFileURL(file));
    ui.frame();
    await ui.whenLoaded();
    if (errors.length) throw errors[0];
  } finally {
    ui.destroy();
  }
}

export const check: Command = {
  summary: 'Validates scene files',
  help: `Usage: tenter check SCENE.json...

Loads each scene with its sprites and fonts, and lays it out. It names the first fault of each, and
then exits with 1.`,

  async run(words) {
    let isValid = true;
    for (const file of readArguments(words, {}).files) {
      try {
        await checkScene(file);
        console.log(`${file} is valid`);
      } catch (error) {
        const message = messageOf(error).replaceAll(pathToFileURL(file).href, file);
        printError(message.startsWith(file) ? message : `${file}: ${message}`);
        isValid = false;
      }
    }
    return isValid;
  },
};
