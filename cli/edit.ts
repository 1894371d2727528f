import { existsSync } from 'node:fs';
import { type Command, readArguments, requirePath, UsageError } from './command.ts';
import { createEditServer } from './edit-server.ts';
import { listen, portOf } from './serving.ts';

/** A browser keeps unsaved work by port, so a file gets the same one every time. */
const usualPortFor = (id: string): number => 20000 + (Number.parseInt(id.slice(0, 8), 16) % 10000);

export const edit: Command = {
  summary: 'Opens a scene in the visual editor',
  help: `Usage: tenter edit SCENE.json [--port NUMBER]

Serves the editor to this computer alone, and makes the file if there is none. Edits are saved as
you make them. Ctrl+C stops it.

  --port NUMBER   0 picks a free one. By default each file has its own, or a free one if that is taken.`,

  async run(words) {
    const { files, values } = readArguments(words, { port: { type: 'string' } });
    const [file = '', extra] = files;
    if (extra) throw new UsageError('one scene is edited at a time');
    if (!/\.json$/i.test(file)) throw new UsageError(`${file} is not a .json file`);
    const port = values.port === undefined ? undefined : portOf(values.port);
    if (existsSync(file)) requirePath(file, 'file');
    const { server, id } = createEditServer(file);
    console.log(`The editor is at ${await listen(server, port, usualPortFor(id))}`);
    return true;
  },
};
