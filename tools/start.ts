/** Serves the demo. PORT chooses the port. */
import { benchmarkFolders } from '../bench/site.ts';
import { demoFolders } from './demo-site.ts';
import { serve } from './server.ts';

const folders = { ...(await benchmarkFolders('/bench')), ...demoFolders };
const chosen = process.env.PORT;
const server = await serve(folders, { port: Number(chosen ?? 8080) }).catch((error) => {
  if (chosen || error.code !== 'EADDRINUSE') throw error;
  return serve(folders);
});
console.log(`The demo is at ${server.origin}/`);
