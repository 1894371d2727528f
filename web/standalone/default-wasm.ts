/** The WebAssembly module from inside the script. tools/build.ts compresses it, to offset base64. */
declare const packedWasm: string;

let unpacked: Promise<ArrayBuffer> | undefined;

export function defaultWasm(): Promise<ArrayBuffer> {
  if (!unpacked) {
    const bytes = Uint8Array.from(atob(packedWasm), (byte) => byte.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    unpacked = new Response(stream).arrayBuffer();
  }
  return unpacked;
}
