/** The clips and controllers of a UI's nodes, and the wording of what goes wrong with them. */
import { errors } from '../../properties/limits.js';
import { oneOf } from '../core/checks.js';
import { reasonFor, type TenterError, unexpected } from '../core/errors.js';
import type { Key, Pointer, Status } from '../core/exports.js';
import { type Field, keyedComponents } from '../scene/schema.js';
import type { World } from '../scene/world.js';
import { compileClips, compileFlipbook } from './clips.js';
import { type Compiled, CompiledValues, type Compiler } from './compiled.js';
import { compileController } from './controller.js';
import type { Controller } from './formats.js';

const compilers: Record<string, Compiler> = {
  'animations.clips': compileClips,
  'animator.controller': compileController,
  'flipbook.sprites': compileFlipbook,
};

const noClip = Object.keys(errors).indexOf('noClip') + 1;
const idOf = (component: string, name: string): Key =>
  keyedComponents.get(component)?.fields.get(name)?.id as Key;

const statesOf = ({ json }: Compiled) =>
  (json as Controller).layers.flatMap(({ states }) => Object.values(states));

export class ClipLibrary {
  readonly values: CompiledValues;

  constructor(private readonly world: World) {
    this.values = new CompiledValues(world);
  }

  spritesIn(node: Pointer, field: Field): Iterable<Pointer> {
    return this.values.at(node, field.id)?.sprites.values() ?? [];
  }

  clipsOf(node: Pointer): Compiled | undefined {
    return this.values.at(node, idOf('animations', 'clips'));
  }

  controllerOf(node: Pointer): Compiled | undefined {
    return this.values.at(node, idOf('animator', 'controller'));
  }

  write(node: Pointer, field: Field, json: string): Status {
    const { label, id } = field;
    // The clips or the controller may come later in the same description.
    if (json && label !== 'flipbook.sprites')
      this.world.laterWrites?.push(() => this.checkStates(node));
    return this.values.write(node, id, label, json, compilers[label] as Compiler);
  }

  /** A scene with a state that lacks its clip would not load, so no edit may leave one. */
  checkStates(node: Pointer): void {
    const [controller, clips] = [this.controllerOf(node), this.clipsOf(node)];
    if (!controller || !clips) return;
    const names = new Set<string | undefined>([undefined, ...clips.names]);
    const index = statesOf(controller).findIndex(({ clip }) => !names.has(clip));
    if (index >= 0) throw this.failure(node, noClip, index);
  }

  unknownClip(node: Pointer, place: string, name: unknown): TenterError {
    const names = this.clipsOf(node)?.names ?? [];
    const expected = names.length ? oneOf(...names).expected : 'a clip, but the node has none';
    return this.world.errorAt(node, unexpected(place, name, expected));
  }

  /** `index` is that of a curve or, for a missing clip, of a state. -1 stands for autoplay. */
  failure(node: Pointer, status: Status, index: number): TenterError {
    if (status !== noClip) {
      const place = this.clipsOf(node)?.places[index] ?? 'a clip';
      return this.world.errorAt(node, `${place} ${reasonFor(status)}`);
    }
    const controller = this.controllerOf(node);
    return controller && index >= 0
      ? this.unknownClip(node, `${controller.places[index]}`, statesOf(controller)[index]?.clip)
      : this.unknownClip(node, 'animations.autoplay', this.world.handle(node).animations.autoplay);
  }

  /** The details of an animationEvent. */
  event(node: Pointer, id: number): object {
    const { name = '', data } = this.clipsOf(node)?.events[id] ?? {};
    return { name, data };
  }
}
