/**
 * Unity's YAML, read by the `yaml` package one field at a time. Most fields are never asked for and
 * most of the rest are repeats, so this parses a small part of a file.
 */
import { parse } from 'yaml';
import { messageOf } from '../core/errors.js';
import { TenterError } from '../index.js';

/** Every scalar stays a string: ids have 64 bits, and a GUID or a label can look like a number. */
export type Value = string | null | undefined | Value[] | Mapping;

export interface Mapping {
  [key: string]: Value;
}

export interface Fields {
  has(key: string): boolean;
  get(key: string): Value;
}

const options = {
  schema: 'failsafe',
  uniqueKeys: false,
  prettyErrors: false,
  logLevel: 'error',
} as const;

/** A longer field is cut into its entries, which repeat where the whole does not. */
const longestPiece = 600;

const keyOf = (entry: string): string => entry.slice(0, entry.indexOf(':')).trim();

const isList = (block: string): boolean => /^ *- /.test(block);

/** A list is indented level with its key, so a dash never starts an entry of a mapping. */
function entriesOf(block: string): string[] {
  const content = block.replace(/^(?: *(?:#.*)?\n)+/, '');
  const indent = Math.max(content.search(/\S/), 0);
  return content.split(new RegExp(`\n(?= {${indent}}${isList(content) ? '- ' : '[^\\s#-]'})`));
}

/** Unity closes a string that ends in a line break in column 0, which YAML forbids. */
export const indentQuotes = (text: string): string => text.replace(/\n(?=['"])/g, '\n'.padEnd(64));

/** Values are shared between all the places that spell them alike, and must not be changed. */
export class YamlReader {
  private readonly pieces = new Map<string, Value>();

  /** The value of one `key: value` or `- item`. */
  private entry(text: string): Value {
    const nested = text.length > longestPiece && /^ *\w+:\n(?= *(?:- |\w+:\s))/.exec(text);
    if (nested) {
      const block = text.slice(nested[0].length);
      const entries = entriesOf(block);
      return isList(block)
        ? entries.map((item) => this.entry(item))
        : Object.fromEntries(entries.map((field) => [keyOf(field), this.entry(field)]));
    }
    if (!this.pieces.has(text)) {
      this.pieces.set(text, Object.values<Value>(parse(text, options) ?? {})[0]);
    }
    return this.pieces.get(text);
  }

  /** `place` names the block in an error. */
  fieldsOf(block: string, place: () => string): Fields {
    let entries: Map<string, string> | undefined;
    const all = () => {
      entries ??= new Map(entriesOf(block).map((entry) => [keyOf(entry), entry]));
      return entries;
    };
    const get = (key: string): Value => {
      const entry = all().get(key);
      try {
        return entry && this.entry(entry);
      } catch (cause) {
        const advice = 'restore the file, or save it again in Unity';
        throw new TenterError(`${place()}: ${key} is damaged (${messageOf(cause)}); ${advice}`);
      }
    };
    return { has: (key) => all().has(key), get };
  }
}
