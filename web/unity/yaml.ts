/**
 * Unity's YAML, read by the `yaml` package one field at a time. Most fields are never asked for and
 * most of the rest are repeats, so this parses a small part of a file.
 */
import { parse } from 'yaml';
import { messageOf, TenterError } from '../core/errors.js';
import { memoize } from './attempts.js';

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

const keyOf = (entry: string): string => entry.slice(0, entry.indexOf(':')).trim();

const isList = (block: string): boolean => /^ *- /.test(block);

const pattern = memoize((source: string) => new RegExp(source, 'm'));

/** A list is indented level with its key, so a dash never starts an entry of a mapping. */
function entriesOf(block: string): string[] {
  const content = block.replace(/^(?: *(?:#.*)?\n)+/, '');
  const indent = Math.max(content.search(/\S/), 0);
  const stray = indent && pattern(`^(?: *\t[ \t]*| {0,${indent - 1}})[^\\s#].*`).exec(content);
  if (stray) throw new Error(`"${stray[0].trim().slice(0, 40)}" is wrongly indented`);
  return content.split(pattern(`\n(?= {${indent}}${isList(content) ? '- ' : '[^\\s#-]'})`));
}

/** Unity leaves a few one-line strings unquoted that YAML would have quoted, such as a lone dash. */
function parseEntry(entry: string): Value {
  try {
    return Object.values<Value>(parse(entry, options) ?? {})[0];
  } catch (error) {
    const plain = /^ *\w+: ([^\s'"{].*)\n*$/.exec(entry);
    if (plain) return plain[1];
    throw error;
  }
}

/** References are most of the entries that never repeat, and always have this one form. */
function referenceIn(entry: string): Mapping | undefined {
  const [, fileID, guid] =
    /^ *(?:-|\w+:) \{fileID: (-?\d+)(?:, guid: (\w+),\s+type: \d)?}$/.exec(entry) ?? [];
  return fileID === undefined ? undefined : { fileID, guid };
}

/** Unity closes a string that ends in a line break in column 0, which YAML forbids. */
export const indentQuotes = (text: string): string => text.replace(/\n(?=['"])/g, '\n'.padEnd(64));

/** Values are shared between all the places that spell them alike, and must not be changed. */
export class YamlReader {
  private readonly pieces = new Map<string, Value>();

  private block(text: string): Value {
    const entries = entriesOf(text);
    return isList(text)
      ? entries.map((item) => this.entry(item))
      : Object.fromEntries(entries.map((field) => [keyOf(field), this.entry(field)]));
  }

  /** The value of one `key: value` or `- item`. A block is cut up, since its entries repeat. */
  private entry(text: string): Value {
    let value = this.pieces.get(text);
    if (value !== undefined) return value;
    if (/^ *\w+:\n *(?:- |\w+:\s)/.test(text))
      value = this.block(text.slice(text.indexOf('\n') + 1));
    else if (/^ *- \w+:\s/.test(text)) value = this.block(text.replace('-', ' '));
    else value = referenceIn(text) ?? parseEntry(text);
    this.pieces.set(text, value);
    return value;
  }

  /** `place` names the block in an error. */
  fieldsOf(block: string, place: () => string): Fields {
    let entries: Map<string, string> | undefined;
    const read = <Result>(key: string, use: (entry: string | undefined) => Result): Result => {
      try {
        entries ??= new Map(entriesOf(block).map((entry) => [keyOf(entry), entry]));
        return use(entries.get(key));
      } catch (cause) {
        const [subject, advice] = [
          entries ? key : 'it',
          'restore the file, or save it again in Unity',
        ];
        throw new TenterError(`${place()}: ${subject} is damaged (${messageOf(cause)}); ${advice}`);
      }
    };
    const parsed = (entry: string | undefined) => entry && this.entry(entry);
    return { has: (key) => read(key, Boolean), get: (key) => read(key, parsed) };
  }
}
