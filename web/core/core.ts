/** One WebAssembly instance, and the traffic in and out of its memory. */

import { errors } from '../../properties/limits.js';
import { TN_SCRATCH_DOUBLES } from '../generated/enums.js';
import type { HostImports } from '../generated/functions.js';
import { stringBytesAt, stringLengthAt } from '../generated/structs.js';
import { loneSurrogate } from './checks.js';
import { writeUtf8 } from './encoder.js';
import { reasonFor, TenterError } from './errors.js';
import type { Exports, Pointer, Status } from './exports.js';
import { isFullBuild } from './wasm-file.js';

export type Import = (...args: number[]) => unknown;

/** Host functions by name: those that src/bridge declares, and GL's. */
export type Imports = Partial<HostImports> & Record<`gl${string}`, Import>;

const shortStringBytes = 4096;
/** Up to 8 MB, the memory grows by no more than is needed. */
const exactPages = 128;

export abstract class Core {
  exports!: Exports;
  // Growing the memory detaches its views, so never keep one across a call.
  bytes!: Uint8Array;
  words!: Uint32Array;
  floats!: Float32Array;
  doubles!: Float64Array;
  /** Where C leaves a result that is more than one number. Large arguments are built here too. */
  scratch: Pointer = 0;
  /** The scratch. */
  numbers!: Float64Array;
  /** The address of the string that `encode` last wrote. */
  encoded: Pointer = 0;

  /** While this is set, the next change calls it to ask for a frame. */
  wake: (() => void) | null = null;
  /** Each is told of every watched node and every asset that is about to be freed. */
  readonly forgetters: ((object: Pointer) => void)[] = [];

  /** Room for a short string, and after it for a long one. */
  private encodedStart: Pointer = 0;
  private encodedSize = 0;
  /** The long one. A log that is read, added to and written back converts only what was added. */
  private longText = '';
  private longBytes = 0;
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });

  async start(
    module: WebAssembly.Module,
    imports: Imports,
    maxTextureSize: number,
    referenceMode: boolean,
  ): Promise<void> {
    const supplied = this.link(imports);
    const linked: Record<string, Record<string, Import>> = {};
    for (const { module: namespace, name } of WebAssembly.Module.imports(module)) {
      linked[namespace] ??= {};
      linked[namespace][name] = supplied(name);
    }
    const instance = await WebAssembly.instantiate(module, linked);
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
    this.begin(this.exports.start(maxTextureSize, referenceMode));
  }

  /** Gives each import by name. What is not supplied does nothing: headless, GL and the browser's glyphs. */
  link(imports: Imports): (name: string) => Import {
    const own: Imports & { emscripten_notify_memory_growth: Import } = {
      emscripten_notify_memory_growth: () => this.growAhead(),
      sin: Math.sin,
      cos: Math.cos,
      exp: Math.exp,
      pow: Math.pow,
      atan2: Math.atan2,
      forget: (object) => {
        for (const forget of this.forgetters) forget(object);
      },
    };
    return (name) => own[name as keyof Imports] ?? this.contained(imports[name as keyof Imports]);
  }

  /** Call it once `exports` is set, and C has a UI. */
  begin(scratch: Pointer): void {
    this.scratch = scratch;
    this.makeViews();
    this.resizeEncoded(shortStringBytes);
  }

  abstract report(error: unknown): void;

  /**
   * An exception must never unwind C, which would be left in the middle of its work for good. So C
   * gets 0, and the error waits until listeners are free to change the scene.
   */
  private contained(call: Import | undefined): Import {
    if (!call) return () => 0;
    return (...args) => {
      try {
        return call(...args);
      } catch (error) {
        queueMicrotask(() => this.report(error));
        return 0;
      }
    };
  }

  /** C asks for a page or two at a time, and each growth of a large memory costs a collection. */
  private growAhead(): void {
    const { memory } = this.exports;
    const pages = memory.buffer.byteLength >> 16;
    try {
      if (pages > exactPages) memory.grow(pages >> 3);
    } catch {
      // What C asked for has been granted.
    }
    this.makeViews();
  }

  protected makeViews(): void {
    const { buffer } = this.exports.memory;
    this.bytes = new Uint8Array(buffer);
    this.words = new Uint32Array(buffer);
    this.floats = new Float32Array(buffer);
    this.numbers = new Float64Array(buffer, this.scratch, TN_SCRATCH_DOUBLES);
    this.doubles = new Float64Array(buffer);
  }

  private resizeEncoded(size: number): void {
    const address = this.allocate(size, 'a string');
    this.exports.deallocate(this.encodedStart);
    this.encodedStart = this.encoded = address;
    this.encodedSize = size;
    this.longText = '';
    this.longBytes = 0;
  }

  allocate(size: number, subject: string): Pointer {
    const address = this.exports.allocate(size);
    if (!address) throw new TenterError(`${subject} ${errors.outOfMemory}`);
    return address;
  }

  /** Writes UTF-8 at `encoded`, which it may move, and gives its length. */
  encode(text: string): number {
    if (text.length * 4 > shortStringBytes) return this.encodeLong(text);
    this.encoded = this.encodedStart;
    return writeUtf8(text, this.bytes, this.encoded);
  }

  private encodeLong(text: string): number {
    if (shortStringBytes + text.length * 4 > this.encodedSize)
      this.resizeEncoded(shortStringBytes + text.length * 5);
    this.encoded = this.encodedStart + shortStringBytes;
    if (!isFullBuild) return writeUtf8(text, this.bytes, this.encoded);
    const { longText } = this;
    // startsWith compares a character at a time.
    const goesOn = text.slice(0, longText.length) === longText;
    const rest = goesOn ? text.slice(longText.length) : text;
    const start = goesOn ? this.longBytes : 0;
    const length = start + writeUtf8(rest, this.bytes, this.encoded + start);
    const readsBack = !loneSurrogate.test(rest);
    this.longText = readsBack ? text : '';
    this.longBytes = readsBack ? length : 0;
    return length;
  }

  decode(address: Pointer, length: number): string {
    if (!length) return '';
    return this.decoder.decode(this.bytes.subarray(address, address + length));
  }

  word(address: Pointer): number {
    return this.words[address >> 2] as number;
  }

  float(address: Pointer): number {
    return this.floats[address >> 2] as number;
  }

  double(address: Pointer): number {
    return this.doubles[address >> 3] as number;
  }

  /** Reads a TnString. */
  stringAt(address: Pointer): string {
    const length = this.word(address + stringLengthAt);
    const isLong =
      isFullBuild &&
      length > 0 &&
      length === this.longBytes &&
      this.exports.stringEquals(address, this.encodedStart + shortStringBytes, length);
    return isLong ? this.longText : this.decode(this.word(address + stringBytesAt), length);
  }

  /** The first of `numbers`, as a frozen array. */
  results(count: number): readonly number[] {
    const values = new Array<number>(count);
    for (let index = 0; index < count; index++) values[index] = this.numbers[index] as number;
    return Object.freeze(values);
  }

  askForFrame(): void {
    if (this.wake !== null) this.wake();
  }

  pathOf(node: Pointer, numbered = true): string {
    return this.stringAt(this.exports.pathOf(node, numbered));
  }

  errorAt(node: Pointer, message: string): TenterError {
    return new TenterError(`${node ? this.pathOf(node) : 'scene'}: ${message}`);
  }

  check(status: Status, node: Pointer, subject: string): void {
    if (status) throw this.errorAt(node, `${subject} ${reasonFor(status)}`);
  }
}
