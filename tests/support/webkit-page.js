// What tests/support/webkit.js loads into each page, since WebDriver has no events and only JSON.

const problems = [];
const contexts = new Set();

/** A later listener may yet handle one. */
const errorEvents = [];
addEventListener('error', (event) => errorEvents.push(event));
addEventListener('unhandledrejection', ({ reason }) =>
  problems.push(reason?.message ?? `${reason}`),
);
console.error = (...parts) => problems.push(parts.join(' '));

const { getContext } = HTMLCanvasElement.prototype;
const { getError, CONTEXT_LOST_WEBGL } = WebGL2RenderingContext.prototype;
const seen = new WeakSet();
HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
  const context = getContext.call(this, type, ...rest);
  if (type === 'webgl2' && context && !seen.has(context)) {
    seen.add(context);
    contexts.add(new WeakRef(context));
  }
  return context;
};

function takeProblems() {
  for (const reference of contexts) {
    const gl = reference.deref();
    const error = gl && getError.call(gl);
    if (error && error !== CONTEXT_LOST_WEBGL) problems.push(`GL error 0x${error.toString(16)}`);
  }
  const unhandled = errorEvents.splice(0).filter((event) => !event.defaultPrevented);
  return [
    ...unhandled.map(({ error, message }) => error?.message ?? message),
    ...problems.splice(0),
  ];
}

const isLostInJson = (value) =>
  value === undefined ||
  (typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0)));

const encode = (value) =>
  JSON.stringify([value], (_, each) =>
    isLostInJson(each) ? { literal$: Object.is(each, -0) ? '-0' : `${each}` } : each,
  );

/** Runs a script, and gives its value or its error with the problems since the last one. */
export async function run(source) {
  try {
    // biome-ignore lint/security/noGlobalEval: running a test's script is this file's job
    const value = encode(await globalThis.eval(source));
    return { value, problems: takeProblems() };
  } catch (error) {
    return { failure: `${error}\n${error?.stack}`, problems: takeProblems() };
  }
}
