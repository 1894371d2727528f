// Starts tests/c/driven.c, in Node or in a page, and gives its functions.
export async function drive(createProgram) {
  const notes = [];
  const progress = [];
  const module = await createProgram({ notes, progress });
  const call = (name, ...args) => {
    // Not ccall's strings, which go on the stack.
    const texts = args.map((each) => typeof each === 'string' && module.stringToNewUTF8(each));
    const result = module[`_${name}`](...args.map((each, index) => texts[index] || each));
    for (const text of texts) if (text) module._free(text);
    return result;
  };
  /** For a function that gives a string. */
  const ask = (name, ...args) => module.UTF8ToString(call(name, ...args));
  /** Waits for the next note, and takes it. */
  async function nextNote() {
    while (!notes.length) await new Promise((resolve) => setTimeout(resolve));
    return notes.shift();
  }
  const load = async (url, json = null, base = null) => ask('load', url, json, base) || nextNote();
  return { module, notes, progress, call, ask, nextNote, load };
}
