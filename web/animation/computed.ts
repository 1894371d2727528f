/** The members of the live components that animate. */
import { errors } from '../../properties/limits.js';
import type { Owned } from '../controls/computed.js';
import { aLength, type Check, oneOf } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';
import type { Compiled } from './compiled.js';
import { parametersOf, valuesOf } from './controller.js';
import type { Controller } from './formats.js';

export interface AnimationsComputed {
  /** Cancels the clip that is playing, and returns to the authored values. */
  stop(): void;
}

export interface AnimatorComputed {
  /** The state that the first layer is in, or is fading to. */
  readonly state: string;
  /** The same for each layer. */
  readonly states: readonly string[];
  /** Sets a parameter. A trigger needs no value, and false clears it. */
  set(parameter: string, value?: number | boolean): void;
  /** A trigger is true until a transition has used it. */
  get(parameter: string): number | boolean;
  /** Goes to a state of any layer, fading for so many seconds, whatever the transitions say. */
  play(state: string, fade?: number): void;
}

export interface FlipbookComputed {
  /** The index of the sprite that it shows. Set it to jump there. */
  frame: number;
}

export interface ParticlesComputed {
  /** How many were alive in the latest frame. */
  readonly count: number;
  /** Emits this many particles at once, if the node is active. */
  emit(count: number): void;
  /** Removes those that are alive. */
  clear(): void;
}

const aCount: Check = {
  test: (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= 1e5,
  expected: 'a whole number from 0 to 100,000',
};

/** A call of one member. */
class Use {
  readonly world: World;
  readonly node: Pointer;

  constructor(
    { node, componentId }: Owned,
    private readonly member: string,
  ) {
    this.world = node.world;
    this.node = node.live(member);
    if (!this.world.exports.hasComponent(this.node, componentId)) this.fail(errors.noComponent);
  }

  fail(reason: string): never {
    throw this.world.errorAt(this.node, `${this.member} ${reason}`);
  }

  check(name: string, value: unknown, { test, expected }: Check): void {
    if (!test(value))
      throw this.world.errorAt(this.node, unexpected(`${this.member}: ${name}`, value, expected));
  }

  indexIn(names: readonly string[], name: string, value: string): number {
    this.check(name, value, oneOf(...names));
    return names.indexOf(value);
  }

  get controller(): Compiled {
    return this.world.animation.clips.controllerOf(this.node) ?? this.fail('needs a controller');
  }

  /** Without a value, it only reads. */
  parameter(name: string, value?: unknown): number | boolean {
    const parameters = parametersOf(this.controller);
    const index = this.indexIn(Object.keys(parameters), 'the parameter', name);
    const { exports } = this.world;
    if (value !== undefined) {
      this.check(name, value, valuesOf(parameters[name]));
      exports.setParameter(this.node, index, Number(value));
    }
    if (exports.getParameter(this.node, index)) this.fail(errors.outOfMemory);
    const result = this.world.double(this.world.scratch);
    return typeof parameters[name] === 'number' ? result : result !== 0;
  }
}

const animations: AnimationsComputed & ThisType<Owned> = {
  stop() {
    const { world, node } = new Use(this, 'animations.stop');
    world.exports.stopClips(node);
    world.changed();
  },
};

const animator: AnimatorComputed & ThisType<Owned & AnimatorComputed> = {
  get state() {
    return this.states[0] as string;
  },
  get states() {
    const use = new Use(this, 'animator.state');
    const { world, node, controller } = use;
    return (controller.json as Controller).layers.map((_, layer) => {
      if (world.exports.animatorState(node, layer)) use.fail(errors.outOfMemory);
      return controller.names[world.word(world.scratch)] as string;
    });
  },
  set(parameter, value) {
    const use = new Use(this, 'animator.set');
    const isTrigger =
      typeof parameter === 'string' && parametersOf(use.controller)[parameter] === 'trigger';
    use.parameter(parameter, value ?? (isTrigger || null));
    use.world.changed();
  },
  get(parameter) {
    return new Use(this, 'animator.get').parameter(parameter);
  },
  play(state, fade = 0) {
    const use = new Use(this, 'animator.play');
    const index = use.indexIn(use.controller.names, 'the state', state);
    use.check('the fade', fade, aLength);
    if (!this.node.activeInHierarchy) use.fail('needs an active node');
    use.world.exports.playState(use.node, index, fade);
    use.world.changed();
  },
};

const flipbook: FlipbookComputed & ThisType<Owned> = {
  get frame() {
    const { world, node } = new Use(this, 'flipbook.frame');
    world.exports.getFlipbookFrame(node);
    return world.word(world.scratch);
  },
  set frame(frame) {
    const use = new Use(this, 'flipbook.frame');
    use.check('the value', frame, aCount);
    use.world.exports.setFlipbookFrame(use.node, frame);
    use.world.changed();
  },
};

const particles: ParticlesComputed & ThisType<Owned> = {
  get count() {
    const { world, node } = new Use(this, 'particles.count');
    return world.exports.particleCount(node);
  },
  emit(count) {
    const use = new Use(this, 'particles.emit');
    const { world, node } = use;
    use.check('the count', count, aCount);
    world.animation.followPreference();
    world.check(world.exports.emitParticles(node, count), node, 'particles.emit');
    world.changed();
  },
  clear() {
    const { world, node } = new Use(this, 'particles.clear');
    world.exports.clearParticles(node);
    world.changed();
  },
};

/** By the name that the property table gives. */
export const animationMembers: Record<string, object[]> = {
  AnimationsComputed: [animations],
  AnimatorComputed: [animator],
  FlipbookComputed: [flipbook],
  ParticlesComputed: [particles],
};
