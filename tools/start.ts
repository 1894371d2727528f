/** Serves the demo. PORT chooses the port. */
import { demoFolders } from './demo-site.ts';
import { serve } from './server.ts';

const chosen = process.env.PORT;
const server = await serve(demoFolders, { port: Number(chosen ?? 8080) }).catch((error) => {
  if (chosen || error.code !== 'EADDRINUSE') throw error;
  return serve(demoFolders);
});
console.log(`The demo is at ${server.origin}/`);
