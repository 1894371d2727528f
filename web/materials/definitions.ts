/** Keeps a UI's materials, so as to word the compiler's complaints in terms of their own code. */

import { TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { UI } from '../index.js';

export interface Definition {
  pointer: Pointer;
  name: string;
  fragment: string;
  isReplaced: boolean;
}

/** The user's code is source string 1. */
const complaint = /^ERROR: 1:(\d+): (.*)/m;

function explain({ name, fragment }: Definition, log: string): string {
  const [, line, reason] = complaint.exec(log) ?? [];
  const start = `material ${name} does not compile, so its graphics are drawn without it`;
  if (!line) return `${start}. It must define vec4 shade(Fragment f).\n${log.trim()}`;
  return `${start}. Line ${line}: ${reason}\n${fragment.split('\n')[Number(line) - 1]?.trim() ?? ''}`;
}

class Definitions {
  private readonly byPointer = new Map<Pointer, Definition>();

  constructor(private readonly ui: UI) {
    ui.reportMaterials = () => this.report();
  }

  hasRoomFor(name: string, most: number): boolean {
    const { byPointer } = this;
    return byPointer.size < most || [...byPointer.values()].some((each) => each.name === name);
  }

  replace(definition: Definition): Definition {
    const old = this.byPointer.get(definition.pointer);
    if (old) old.isReplaced = true;
    this.byPointer.set(definition.pointer, definition);
    return definition;
  }

  private report(): boolean {
    const { world } = this.ui;
    const failed = this.byPointer.get(world.exports.takeFailedMaterial());
    if (!failed) return false;
    const address = world.numbers[0] as number;
    const log = world.decode(address, world.bytes.indexOf(0, address) - address);
    world.report(new TenterError(explain(failed, log)));
    this.report();
    return true;
  }
}

const all = new WeakMap<UI, Definitions>();

export function definitionsOf(ui: UI): Definitions {
  const definitions = all.get(ui) ?? new Definitions(ui);
  all.set(ui, definitions);
  return definitions;
}
