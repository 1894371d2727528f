const brand = Symbol.for('tenter.error');

/** Every error that Tenter throws. Its message names the place and the cause. */
export class TenterError extends Error {
  /** Always `TenterError`. */
  override name = 'TenterError';
  /** Says why createUI cannot work on this device, so that an app can show a fallback. */
  declare code?: 'noWebGL2' | 'unsupportedBrowser';

  /** @internal */
  get [brand](): boolean {
    return true;
  }

  /**
   * @internal Entry points import this one class. A lazy module and the standalone script may
   * import nothing, so each has a copy, whose errors are instances too.
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: an app's subclass inherits this method
    return this === TenterError ? brand in Object(value) : super[Symbol.hasInstance](value);
  }
}
