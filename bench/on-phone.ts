/** Serves the page in bench/device to the local network, until it is stopped. PORT chooses the port. */
import { networkInterfaces } from 'node:os';
import { serveBenchmark } from './site.ts';

const server = await serveBenchmark({ host: '0.0.0.0', port: Number(process.env.PORT ?? 0) });
const { port } = new URL(server.origin);
const addresses = Object.values(networkInterfaces())
  .flatMap((list) => list ?? [])
  .filter(({ family, internal }) => family === 'IPv4' && !internal);
console.log(
  addresses.length
    ? 'On a phone in the same network, open:'
    : 'This computer seems to be in no network.',
);
for (const { address } of addresses) console.log(`  http://${address}:${port}/device/`);
console.log(`In any browser on this computer, open:\n  ${server.origin}/device/`);
console.log('Anyone in the network can fetch the benchmark until you press Ctrl+C.');
