import { type Command, readArguments, requirePath } from './command.ts';
import { createPreviewServer } from './preview-server.ts';
import { listen, portOf } from './serving.ts';

const usualPort = 8080;

export const preview: Command = {
  summary: 'Shows scenes in a browser, and reloads them when they change',
  help: `Usage: tenter preview SCENE.json... [--port NUMBER]

Serves the scenes, drawn over one another, to this computer alone. The page loads them again when
they or their sprites and fonts change, and shows any error. It offers a list of panels, a choice
of device and background, and the import's report. Ctrl+C stops it.

  --port NUMBER   0 picks a free one. By default ${usualPort}, or a free one if that is taken.`,

  async run(words) {
    const { files, values } = readArguments(words, { port: { type: 'string' } });
    const port = values.port === undefined ? undefined : portOf(values.port);
    for (const file of files) requirePath(file, 'file');
    const server = createPreviewServer(files);
    console.log(`The preview is at ${await listen(server, port, usualPort)}`);
    return true;
  },
};
