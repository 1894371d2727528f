/** Reads what src/accessibility/semantics.h describes. */
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';

/** TnAccessibleRole and the roles that follow it, by their names in ARIA where they have one. */
const roles = [
  '',
  ...([
    'button',
    'link',
    'heading',
    'img',
    'group',
    'region',
    'dialog',
    'list',
    'listitem',
  ] as const),
  ...(['progressbar', 'switch', 'log', 'alert', 'table', 'row', 'cell', 'columnheader'] as const),
  ...(['text', 'checkbox', 'radio', 'option'] as const),
  ...(['slider', 'scrollbar', 'combobox', 'listbox', 'field'] as const),
] as const;

export type Role = (typeof roles)[number];

export const flags = {
  live: 3,
  operable: 4,
  disabled: 8,
  on: 16,
  vertical: 32,
  selects: 64,
} as const;

// Where each member of a TnSemantic is, in words.
const [roleAt, flagsAt, hashAt, nodeAt, partAt, parentAt, rectAt, cutsAt] = [
  6, 7, 8, 9, 10, 11, 12, 16,
];
const recordWords = 20;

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
    this.first = world.word(address);
    this.count = world.word(address + 4);
    this.words = world.word(address + 12);
  }

  goTo(index: number): void {
    this.address = this.first + index * recordWords * 4;
  }

  private integer(at: number): number {
    return this.world.word(this.address + at * 4) | 0;
  }

  get node(): Pointer {
    return this.integer(nodeAt);
  }

  get part(): number {
    return this.integer(partAt);
  }

  get parent(): number {
    return this.integer(parentAt);
  }

  get isText(): boolean {
    return roles[this.integer(roleAt)] === 'text';
  }

  get hash(): number {
    return this.integer(hashAt);
  }

  get left(): number {
    return this.integer(rectAt);
  }

  get top(): number {
    return this.integer(rectAt + 1);
  }

  get width(): number {
    return this.integer(rectAt + 2);
  }

  get height(): number {
    return this.integer(rectAt + 3);
  }

  private string(index: number): string {
    const start = this.integer(cutsAt + index);
    const length = this.integer(cutsAt + index + 1) - start;
    return length ? this.world.decode(this.words + start, length) : '';
  }

  details(): Details {
    return {
      role: roles[this.integer(roleAt)] as Role,
      flags: this.integer(flagsAt),
      name: this.string(0),
      description: this.string(1),
      value: this.string(2),
      range: [...new Float64Array(this.world.bytes.buffer, this.address, 3)],
    };
  }
}
