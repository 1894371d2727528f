/** Refuses a misspelt or mistyped option, with a message that says what to write. */

export interface Rule {
  readonly expected: string;
  readonly accepts: (value: unknown) => boolean;
  /** For an option that holds nodes: what stands for it among the widget's saved options. */
  readonly standIn?: (value: never) => unknown;
}

/** A rule for every option, so that the compiler notices one that goes unchecked. */
export type Rules<Options> = { readonly [Key in keyof Options]-?: Rule };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export const rule = (expected: string, accepts: Rule['accepts']): Rule => ({ expected, accepts });

export const aString = rule('a string', (value) => typeof value === 'string');
export const aBoolean = rule('true or false', (value) => typeof value === 'boolean');
export const aFunction = rule('a function', (value) => typeof value === 'function');
export const aNumber = rule('a finite number', Number.isFinite);
export const anObject = rule('an object', isRecord);
export const aLength = rule(
  'a number from 0',
  (value) => Number.isFinite(value) && Number(value) >= 0,
);
export const aCount = rule(
  'a whole number from 0',
  (value) => Number.isInteger(value) && Number(value) >= 0,
);
export const aColor = rule(
  'a colour',
  (value) => typeof value === 'string' || Array.isArray(value),
);

export const oneOf = (names: readonly string[]): Rule =>
  rule(`one of ${names.join(', ')}`, (value) => names.includes(value as string));

export const standingIn = <Value>(base: Rule, standIn: (value: Value) => unknown): Rule => ({
  ...base,
  standIn,
});

export const arrayOf = (things: string, each: Rule): Rule =>
  rule(`an array of ${things}`, (value) => Array.isArray(value) && value.every(each.accepts));

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function checkValue(subject: string, value: unknown, { accepts, expected }: Rule): void {
  if (!accepts(value)) throw new TypeError(`${subject} is ${shown(value)}; expected ${expected}`);
}

/** Keys that `isNodeProperty` accepts are left for the core to check. */
export function checkOptions(
  owner: string,
  options: unknown,
  rules: Readonly<Record<string, Rule>>,
  isNodeProperty?: (key: string) => boolean,
): void {
  checkValue(`${owner}: the argument`, options, anObject);
  for (const [key, value] of Object.entries(options as object)) {
    if (Object.hasOwn(rules, key)) {
      if (value !== undefined) checkValue(`${owner}: ${key}`, value, rules[key] as Rule);
    } else if (!isNodeProperty?.(key)) {
      const known = Object.keys(rules).join(', ') + (isNodeProperty ? ', or a node property' : '');
      throw new TypeError(`${owner}: "${key}" is not an option; expected one of ${known}`);
    }
  }
}
