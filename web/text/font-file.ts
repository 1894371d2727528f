/** A font file, fetched and held once for all the fonts that name it. */
import { errors } from '../../properties/limits.js';
import type { Request } from '../assets/file-cache.js';
import type { Lease } from '../assets/lease.js';
import { reasonFor } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';

export class FontFile {
  /** Until C has them, and then where they are in its memory. */
  private content: Uint8Array<ArrayBuffer> | [start: Pointer, end: Pointer];
  private font: Pointer | undefined;

  constructor(
    private readonly world: World,
    private readonly lease: Lease,
    bytes: Uint8Array<ArrayBuffer>,
  ) {
    this.content = bytes;
  }

  /** Good until the next call into C. */
  get bytes(): Uint8Array<ArrayBuffer> {
    const { content, world } = this;
    return (Array.isArray(content) ? world.bytes.subarray(...content) : content) as never;
  }

  /** A font of this one face, or 0 if only a browser can read it. A browser must vet it first. */
  open(subject: string): Pointer {
    const { world, bytes } = this;
    if (this.font !== undefined || this.lease.isOver) return this.font ?? 0;
    const address = world.allocate(bytes.length + 1, subject);
    world.bytes.set(bytes, address);
    const made = world.exports.createFont(address, bytes.length);
    const isForBrowser =
      made < 0
        ? world.draws || reasonFor(-made) === errors.webFont
        : world.draws && world.exports.needsBrowser(made);
    if (made > 0 || !isForBrowser) {
      world.loads.files.own(this.lease, made, subject);
      this.content = [address, address + bytes.length];
    }
    this.font = isForBrowser ? 0 : made;
    return this.font;
  }
}

export function openFont(world: World, url: URL, subject: string, request: Request) {
  const { files } = world.loads;
  return files.share(request, `font ${url}`, subject, async (own) => {
    return new FontFile(world, own.lease, (await files.read(url, own)).bytes);
  });
}
