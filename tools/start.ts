/** Serves the demo. PORT chooses the port. */
import { inProject } from './paths.ts';
import { serve } from './server.ts';

const folders = { '/dist/': inProject('dist'), '/': inProject('demo') };
const chosen = process.env.PORT;
const server = await serve(folders, { port: Number(chosen ?? 8080) }).catch((error) => {
  if (chosen || error.code !== 'EADDRINUSE') throw error;
  return serve(folders);
});
console.log(`The demo is at ${server.origin}/`);
