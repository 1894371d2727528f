/** Gives a function that adds up the memories of the WebAssembly instances made from now on. */
export function watchWasmMemory(): () => number {
  const memories: WebAssembly.Memory[] = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (async (...parameters: unknown[]) => {
    const result = await Reflect.apply(instantiate, WebAssembly, parameters);
    const exported = Object.values((result.instance ?? result).exports);
    memories.push(...exported.filter((value) => value instanceof WebAssembly.Memory));
    return result;
  }) as typeof instantiate;
  return () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
}
