/** Makes a JSON text hold a new value, and leaves every part that has not changed as it was written. */
import { type Node, parseTree } from 'jsonc-parser';
import { isRecord } from '../../core/checks.js';
import type { Scene } from '../../index.js';
import { formatScene } from '../../unity/format-scene.js';

/** A member of the new object or array, and which of the old ones it stands for, if any. */
interface Member {
  key?: string;
  value: unknown;
  old: number | undefined;
}

const endOf = ({ offset, length }: Node): number => offset + length;

const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null;

class Rewriter {
  private readonly unit: string;

  constructor(
    private readonly text: string,
    private readonly oldIndices: WeakMap<object, number>,
  ) {
    this.unit = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  }

  private indentAt(offset: number): string {
    const start = this.text.lastIndexOf('\n', offset) + 1;
    return /^[ \t]*/.exec(this.text.slice(start, offset))?.[0] ?? '';
  }

  private format(value: unknown, indent: string): string {
    return formatScene(value as Scene)
      .trimEnd()
      .replace(/\n( *)/g, (_, spaces) => `\n${indent}${this.unit.repeat(spaces.length / 2)}`);
  }

  private propertiesOf(old: Node[], value: Record<string, unknown>): Member[] {
    // Of two properties with one key, the later counts.
    const indices = new Map<string, number>(old.map((node, at) => [node.children?.[0]?.value, at]));
    const kept = [...indices].filter(([key]) => Object.hasOwn(value, key));
    const members: Member[] = kept.map(([key, at]) => ({ key, value: value[key], old: at }));
    const added = Object.keys(value).filter((key) => !indices.has(key));
    const long = members.findIndex(({ key }) => key === 'children' || key === 'root');
    const fresh = added.map((key) => ({ key, value: value[key], old: undefined }));
    return members.toSpliced(long < 0 ? members.length : long, 0, ...fresh);
  }

  private itemsOf(old: Node[], items: unknown[]): Member[] {
    const isTracked = items.some((item) => this.oldIndices.has(item as object));
    return items.map((value, at) => {
      const index = isTracked ? this.oldIndices.get(value as object) : at;
      return { value, old: index !== undefined && index < old.length ? index : undefined };
    });
  }

  private membersOf({ type, children = [] }: Node, value: unknown): Member[] | undefined {
    if (type === 'array' && Array.isArray(value)) return this.itemsOf(children, value);
    return type === 'object' && isRecord(value) ? this.propertiesOf(children, value) : undefined;
  }

  /** Undefined if the node already holds the value. */
  private member(node: Node, value: unknown): string | undefined {
    const inner = node.type === 'property' ? (node.children?.[1] as Node) : node;
    const written = this.value(inner, value);
    return written && this.text.slice(node.offset, inner.offset) + written;
  }

  private container(node: Node, old: Node[], members: Member[]): string | undefined {
    const { text } = this;
    const changes = members.map((each) =>
      each.old === undefined ? '' : this.member(old[each.old] as Node, each.value),
    );
    const isSame = (each: Member, at: number) => each.old === at && changes[at] === undefined;
    if (members.length === old.length && members.every(isSame)) return undefined;
    const [first, last] = [old[0] as Node, old.at(-1) as Node];
    const lead = text.slice(node.offset + 1, first.offset);
    const gapBefore = (at: number | undefined) =>
      at ? text.slice(endOf(old[at - 1] as Node), old[at]?.offset) : '';
    const usualGap = lead.includes('\n') ? `,${lead}` : gapBefore(old.length - 1) || ', ';
    const indent = this.indentAt(last.offset);
    const parts = members.map(({ key, value, old: index }, at) => {
      const gap = at ? gapBefore(index) || usualGap : '';
      const kept = old[index ?? -1];
      if (kept) return gap + (changes[at] ?? text.slice(kept.offset, endOf(kept)));
      return `${gap}${key === undefined ? '' : `${JSON.stringify(key)}: `}${this.format(value, indent)}`;
    });
    return text[node.offset] + lead + parts.join('') + text.slice(endOf(last), endOf(node));
  }

  /** Undefined if the node already holds the value. */
  value(node: Node, value: unknown): string | undefined {
    const old = node.children;
    if (!old && isScalar(value) && node.value === value) return undefined;
    const members = this.membersOf(node, value);
    if (members?.length === 0 && !old?.length) return undefined;
    if (!members?.length || !old?.length) return this.format(value, this.indentAt(node.offset));
    const written = this.container(node, old, members);
    // What took one line, and has outgrown it, is laid out again.
    const wasOneLine = written && !this.text.slice(node.offset, endOf(node)).includes('\n');
    const hasOutgrown = wasOneLine && node.length < 200 && /\n|.{200}/.test(written);
    return hasOutgrown ? this.format(value, this.indentAt(node.offset)) : written;
  }
}

/** `oldIndices` says where an item of an array used to be in it. Others are paired by position. */
export function rewrite(
  text: string,
  value: unknown,
  oldIndices = new WeakMap<object, number>(),
): string {
  const top = parseTree(text) as Node;
  const written = new Rewriter(text, oldIndices).value(top, value);
  return written ? text.slice(0, top.offset) + written + text.slice(endOf(top)) : text;
}
