/** C names a GL object by its index here. The first is null, which GL takes for none. */
export class GlNames {
  // biome-ignore lint/suspicious/noExplicitAny: it holds every kind of WebGL object
  readonly objects: any[] = [null];
  private readonly free: number[] = [];
  private readonly lent: number[] = [];

  add(object: unknown): number {
    const name = this.free.pop() ?? this.objects.length;
    this.objects[name] = object;
    return name;
  }

  /** Gives the object that had the name. */
  remove(name: number) {
    const object = this.objects[name];
    if (name) this.free.push(name);
    this.objects[name] = null;
    return object;
  }

  /** Names an object of the host's until `recall`. */
  lend(object: unknown): number {
    const name = object ? this.add(object) : 0;
    if (name) this.lent.push(name);
    return name;
  }

  recall(): void {
    while (this.lent.length) this.remove(this.lent.pop() ?? 0);
  }
}
