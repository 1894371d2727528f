/** Reads what src/accessibility/semantics.h describes. */

import type { Pointer } from '../core/exports.js';
import {
  accessibleRoleNames,
  derivedRoleNames,
  TN_SEMANTIC_ASSERTIVE,
  TN_SEMANTIC_DESCRIPTION,
  TN_SEMANTIC_DISABLED,
  TN_SEMANTIC_NAME,
  TN_SEMANTIC_ON,
  TN_SEMANTIC_OPERABLE,
  TN_SEMANTIC_POLITE,
  TN_SEMANTIC_SELECTS,
  TN_SEMANTIC_VALUE,
  TN_SEMANTIC_VERTICAL,
} from '../generated/enums.js';
import * as c from '../generated/structs.js';
import type { World } from '../scene/world.js';

/** By their names in ARIA, where they have one. */
export type Role =
  | ''
  | 'img'
  | Lowercase<Exclude<(typeof accessibleRoleNames)[number], 'automatic' | 'image'>>
  | (typeof derivedRoleNames)[number];

const ariaNames: Record<string, Role | undefined> = { automatic: '', image: 'img' };
const roles = [...accessibleRoleNames, ...derivedRoleNames].map(
  (name) => ariaNames[name] ?? (name.toLowerCase() as Role),
);

export const flags = {
  live: TN_SEMANTIC_POLITE | TN_SEMANTIC_ASSERTIVE,
  operable: TN_SEMANTIC_OPERABLE,
  disabled: TN_SEMANTIC_DISABLED,
  on: TN_SEMANTIC_ON,
  vertical: TN_SEMANTIC_VERTICAL,
  selects: TN_SEMANTIC_SELECTS,
} as const;

export interface Details {
  role: Role;
  flags: number;
  name: string;
  description: string;
  value: string;
  range: readonly number[];
}

/** Points at one record at a time, so that those that have not changed cost no objects. */
export class Records {
  readonly count: number;
  private readonly first: Pointer;
  private readonly words: Pointer;
  private address: Pointer = 0;

  constructor(
    private readonly world: World,
    onlyEdited: boolean,
  ) {
    const address = world.exports.describeScene(onlyEdited);
    this.first = world.word(address + c.semanticsAllAt);
    this.count = world.word(address + c.semanticsAllCountAt);
    this.words = world.word(address + c.semanticsWordsAt + c.stringBytesAt);
  }

  goTo(index: number): void {
    this.address = this.first + index * c.semanticSize;
  }

  private integer(at: number, index = 0): number {
    return this.world.word(this.address + at + index * 4) | 0;
  }

  get node(): Pointer {
    return this.integer(c.semanticNodeAt);
  }

  get part(): number {
    return this.integer(c.semanticPartAt);
  }

  get parent(): number {
    return this.integer(c.semanticParentAt);
  }

  get isText(): boolean {
    return roles[this.integer(c.semanticRoleAt)] === 'text';
  }

  get hash(): number {
    return this.integer(c.semanticHashAt);
  }

  get left(): number {
    return this.integer(c.semanticRectAt);
  }

  get top(): number {
    return this.integer(c.semanticRectAt, 1);
  }

  get width(): number {
    return this.integer(c.semanticRectAt, 2);
  }

  get height(): number {
    return this.integer(c.semanticRectAt, 3);
  }

  private string(index: number): string {
    const start = this.integer(c.semanticCutsAt, index);
    const length = this.integer(c.semanticCutsAt, index + 1) - start;
    return length ? this.world.decode(this.words + start, length) : '';
  }

  details(): Details {
    return {
      role: roles[this.integer(c.semanticRoleAt)] as Role,
      flags: this.integer(c.semanticFlagsAt),
      name: this.string(TN_SEMANTIC_NAME),
      description: this.string(TN_SEMANTIC_DESCRIPTION),
      value: this.string(TN_SEMANTIC_VALUE),
      range: [...new Float64Array(this.world.bytes.buffer, this.address + c.semanticRangeAt, 3)],
    };
  }
}
