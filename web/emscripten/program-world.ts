/** A world whose core is part of a C program, and shares its memory. */
import { writeUtf8 } from '../core/encoder.js';
import type { Exports, Pointer } from '../core/exports.js';
import type { ProgramFunctions } from '../generated/functions.js';
import { UINode } from '../scene/node.js';
import { World } from '../scene/world.js';
import type { Program } from './program.js';

export class ProgramWorld extends World {
  declare exports: Exports & ProgramFunctions;
  /** How many calls from JavaScript into C have yet to return. */
  openCalls = 0;
  private isDetached = false;

  constructor(program: Program) {
    super((world, pointer) => new UINode(world, pointer));
    const exports = Object.entries(program.exports).map(([name, call]) => [
      name,
      this.counted(call),
    ]);
    this.exports = {
      ...Object.fromEntries(exports),
      memory: program.memory,
    } as typeof this.exports;
    this.exports.frame = (dt) => {
      this.exports.frameWithin(dt);
      return 0;
    };
    this.exports.pathOf = this.exports.pathAside;
    this.exports.reconcile = this.exports.reconcileUnlessEditing;
    this.followMemory();
  }

  /** The program grows its memory without telling anyone, so each view is checked as it is read. */
  private followMemory(): void {
    this.makeViews();
    for (const [name, first] of Object.entries(this)) {
      if (!ArrayBuffer.isView(first)) continue;
      let view = first;
      Object.defineProperty(this, name, {
        get: () => {
          if (view.byteLength === 0) this.makeViews();
          return view;
        },
        set: (fresh) => (view = fresh),
      });
    }
  }

  /** What is left of a load or a timer may still call in after the program has freed its UI. */
  private counted(call: Program['exports'][string]): Program['exports'][string] {
    return (...args) => {
      if (this.isDetached) return 0;
      this.openCalls++;
      try {
        return call(...args);
      } finally {
        this.openCalls--;
      }
    };
  }

  detach(): void {
    this.exports.deallocate(this.encoded);
    this.isDetached = true;
  }

  /** Reads a C string. */
  textAt(address: Pointer): string {
    return this.decode(address, this.bytes.indexOf(0, address) - address);
  }

  /** Makes a C string, which whoever gets it has to free. */
  copyOut(text: string): Pointer {
    const address = this.allocate(text.length * 4 + 1, 'a string');
    const { bytes } = this;
    bytes[address + writeUtf8(text, bytes, address)] = 0;
    return address;
  }

  /** Lends C strings for one call. Undefined becomes NULL. */
  lend<Result>(texts: (string | undefined)[], use: (...addresses: Pointer[]) => Result): Result {
    const addresses: Pointer[] = [];
    try {
      for (const text of texts) addresses.push(text === undefined ? 0 : this.copyOut(text));
      return use(...addresses);
    } finally {
      for (const address of addresses) this.exports.deallocate(address);
    }
  }
}
