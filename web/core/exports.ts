/** What an instance of the WebAssembly module offers. tools/generate/binding reads it from the C. */
import type { CFunctions } from '../generated/functions.js';

/** An address in the instance's memory. 0 is nothing. */
export type Pointer = number;
/** 0, or one more than an index into the error table. */
export type Status = number;
/** A new object's address, or minus a status. */
export type Made = number;
/** A property's id, with the index of its effect in the upper 16 bits. */
export type Key = number;

/** Booleans come back as 0 or 1. */
export interface Exports extends CFunctions {
  memory: WebAssembly.Memory;
  _initialize(): void;
}

/** What the readers of web/generated/structs.ts need. */
export interface Memory {
  readonly bytes: Uint8Array;
  /** Where C leaves a result that is more than one number. */
  readonly scratch: Pointer;
  word(address: Pointer): number;
  float(address: Pointer): number;
  double(address: Pointer): number;
}
