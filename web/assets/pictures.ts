/** Loads what `image.src` names, for as long as an image shows it. */
import type { Imports } from '../core/core.js';
import type { Pointer } from '../core/exports.js';
import { resolveUrl } from '../core/files.js';
import type { World } from '../scene/world.js';
import { Lease } from './lease.js';
import type { Vectors } from './vectors.js';

/** So that a UI which runs no frames does not gather pictures. */
const mostUnshown = 64;

interface Picture {
  lease: Lease;
  /** Its TnPicture, while an image holds that. */
  handle: Pointer;
  /** Undefined while it loads, and 0 if it could not. */
  sprite?: Pointer;
}

export class Pictures {
  /** Made with the first SVG file. */
  vectors: Vectors | undefined;
  readonly loading = new Set<Promise<void>>();
  /** By base and address. */
  private readonly all = new Map<string, Picture>();
  private readonly byHandle = new Map<Pointer, Picture>();
  /** They last until the next frame, in which another row of a list may well show them. */
  private readonly unshown = new Set<Picture>();

  constructor(private readonly world: World) {
    world.forgetters.push((handle) => {
      const picture = this.byHandle.get(handle);
      if (!picture) return;
      this.byHandle.delete(handle);
      picture.handle = 0;
      this.unshown.add(picture);
    });
  }

  readonly imports: Imports = {
    findPicture: (node, address, length) =>
      this.world.guard(() => this.show(this.find(node, this.world.decode(address, length)))),
    rasterize: (texture, rect, trim, width, height) =>
      this.world.guard(() => this.vectors?.rasterize(texture, rect, trim, width, height)),
  };

  /** Starts the request as the address is set, without waiting for a frame to need it. */
  prefetch(node: Pointer, src: string): void {
    if (src && this.unshown.size < mostUnshown) this.find(node, src);
  }

  /** After a frame: frees what it did not show, and aborts the requests for that. */
  sweep(): void {
    if (!this.unshown.size) return;
    for (const { lease } of this.unshown) lease.release();
    this.unshown.clear();
  }

  /** Gives a reference. */
  private show(picture: Picture): Pointer {
    const { exports } = this.world;
    exports.retain(picture.handle);
    if (picture.handle) return picture.handle;
    picture.handle = exports.createPicture();
    if (!picture.handle) return 0;
    this.byHandle.set(picture.handle, picture);
    this.unshown.delete(picture);
    if (picture.sprite !== undefined) exports.settlePicture(picture.handle, picture.sprite);
    return picture.handle;
  }

  private find(node: Pointer, src: string): Picture {
    const base = this.world.libraries.baseOf(node);
    const key = `${base} ${src}`;
    const known = this.all.get(key);
    if (known) return known;
    const lease = new Lease();
    const picture: Picture = { lease, handle: 0 };
    this.all.set(key, picture);
    this.unshown.add(picture);
    lease.onEnd(() => this.all.delete(key));
    const work = new Promise<void>((resolve) => {
      lease.onEnd(resolve);
      this.load(picture, src, base, this.world.pathOf(node)).then(resolve);
    }).then(() => void this.loading.delete(work));
    this.loading.add(work);
    return picture;
  }

  private async load(picture: Picture, src: string, base: string, path: string): Promise<void> {
    const { world } = this;
    const { lease } = picture;
    const subject = `${path}: image.src`;
    let failure: unknown;
    try {
      // This always waits. C may be in the middle of a frame, where no error must be reported.
      const { openImage, createSprite } = await world.loads.fetchReaders(subject);
      const url = resolveUrl(src, subject, base);
      const file = await openImage(world, url, subject, { lease, isInBackground: true });
      if (lease.isOver) return;
      picture.sprite = world.loads.files.own(lease, createSprite(world, file, {}), subject);
    } catch (error) {
      failure = error;
    }
    if (lease.isOver) return;
    picture.sprite ??= 0;
    if (picture.handle) world.exports.settlePicture(picture.handle, picture.sprite);
    world.askForFrame();
    if (failure) world.report(failure);
  }
}
