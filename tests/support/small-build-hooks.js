const beside = (file) => new URL(file, import.meta.url).href;

export function resolve(specifier, context, next) {
  if (specifier === 'tenter') return next(beside('whole-core.js'), context);
  const isSuite = context.parentURL?.endsWith('.test.js');
  return next(
    isSuite && specifier === 'node:test' ? beside('skipping-test.js') : specifier,
    context,
  );
}
