const beside = (file) => new URL(file, import.meta.url).href;

export function resolve(specifier, context, next) {
  if (specifier === 'tenter') return next(beside('whole-core.js'), context);
  const isSuite = /(\.test|either-browser)\.js$/.test(context.parentURL);
  return next(
    isSuite && specifier === 'node:test' ? beside('skipping-test.js') : specifier,
    context,
  );
}
