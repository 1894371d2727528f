/** Offers the keys and values that the scene's JSON Schema allows at the caret. */
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { getLocation, type JSONPath } from 'jsonc-parser';

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  definitions?: Record<string, Schema>;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  description?: string;
}

/** The schema itself, and every one that it stands for. */
function formsOf(top: Schema, schema: Schema | boolean | undefined): Schema[] {
  if (typeof schema !== 'object') return [];
  const { $ref = '', allOf = [], anyOf = [], oneOf = [] } = schema;
  const inner = [top.definitions?.[$ref.replace(/.*\//, '')], ...allOf, ...anyOf, ...oneOf];
  return [schema, ...inner.flatMap((each) => formsOf(top, each))];
}

const formsAt = (top: Schema, path: JSONPath): Schema[] =>
  path.reduce(
    (forms, step) =>
      forms.flatMap(({ items, properties, additionalProperties }) =>
        formsOf(
          top,
          typeof step === 'number' ? items : (properties?.[step] ?? additionalProperties),
        ),
      ),
    [top],
  );

function keysOf(top: Schema, forms: Schema[]): Completion[] {
  const properties: Record<string, Schema> = Object.assign(
    {},
    ...forms.map((each) => each.properties),
  );
  return Object.entries(properties).map(([key, schema]) => ({
    label: JSON.stringify(key),
    displayLabel: key,
    info: formsOf(top, schema).find(({ description }) => description)?.description,
  }));
}

const valuesOf = (forms: Schema[]): unknown[] =>
  forms.flatMap((form) => [
    ...(form.enum ?? []),
    ...(form.type === 'boolean' ? [true, false] : []),
    ...[form.const, form.default].filter((value) => value !== undefined),
  ]);

/** `namesFor` gives the scene's own names that suit a key, such as its sprites. */
export function complete(
  top: Schema,
  namesFor: (key: string) => string[],
  { state, pos, explicit }: CompletionContext,
): CompletionResult | null {
  const text = state.doc.toString();
  const { path, isAtPropertyKey, previousNode } = getLocation(text, pos);
  const word = /"?[\w.-]*$/.exec(text.slice(Math.max(pos - 100, 0), pos))?.[0] ?? '';
  const isInString =
    previousNode &&
    text[previousNode.offset] === '"' &&
    pos < previousNode.offset + previousNode.length;
  const from = isInString ? previousNode.offset : pos - word.length;
  if (
    !explicit &&
    (from === pos ||
      /^[-\d]/.test(word) ||
      (word === '"' && !isInString && /\w/.test(text[from - 1] ?? '')))
  )
    return null;
  const values = () => [...valuesOf(formsAt(top, path)), ...namesFor(`${path.at(-1)}`)];
  const options: Completion[] = isAtPropertyKey
    ? keysOf(top, formsAt(top, path.slice(0, -1)))
    : [...new Set(values().map((value) => JSON.stringify(value)))].map((label) => ({ label }));
  const rest = (isInString && /^[\w.-]*"/.exec(text.slice(pos, pos + 100))?.[0]) || '';
  const colon = isAtPropertyKey && text[pos + rest.length] !== ':' ? ': ' : '';
  return {
    from,
    options: options.map((option) => ({
      ...option,
      // The rest of the string is replaced too, but plays no part in matching.
      apply(view, _, start, end) {
        const insert = option.label + colon;
        const changes = { from: start, to: end + rest.length, insert };
        view.dispatch({
          changes,
          selection: { anchor: start + insert.length },
          userEvent: 'input.complete',
        });
      },
    })),
  };
}
