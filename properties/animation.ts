import {
  atLeast,
  type Component,
  choice,
  color,
  type Dirt,
  enumeration,
  flag,
  integer,
  number,
  type Property,
  reference,
  vector2,
} from './declaration.ts';
import { easings } from './events.ts';

const syncs: Dirt[] = ['control'];
const reshapes: Dirt[] = ['mesh', 'bounds'];

const compiled = (typeName: string, doc: string): Property => ({
  type: 'json',
  compiled: typeName,
  dirties: syncs,
  doc,
});

const positive = (property: Property): Property => ({ ...property, range: [0, 1e6] });

export const animations: Component = {
  key: 'animations',
  doc: 'Holds keyframe clips, for node.play and for the animator.',
  computed: 'AnimationsComputed',
  state: ['uint32_t autoplayed'],
  properties: {
    clips: compiled('Clips', 'The clips, by name.'),
    autoplay: {
      type: 'string',
      dirties: syncs,
      doc: 'A clip that plays whenever the node becomes active.',
    },
  },
};

export const animator: Component = {
  key: 'animator',
  doc: "A state machine that plays the clips of the node's animations.",
  computed: 'AnimatorComputed',
  state: ['struct TnMachine *machine'],
  properties: {
    controller: compiled('Controller', 'The parameters, and the layers of states and transitions.'),
    speed: positive(number(1, syncs, 'The playback speed. 2 is twice as fast.')),
  },
};

export const layoutTransition: Component = {
  key: 'layoutTransition',
  doc: "Makes the children of the node's layout group glide to their new places.",
  dirties: ['control', 'arrange'],
  state: ['double last_position[2], last_size[2]', 'uint32_t serial', 'bool was_arranged'],
  properties: {
    duration: positive(number(0.25, [], 'Seconds that a glide takes.')),
    ease: choice(enumeration('Ease', ...easings), 'outQuad', [], 'The easing of a glide.'),
  },
};

export const flipbook: Component = {
  key: 'flipbook',
  doc: "Shows a series of sprites in the node's image.",
  computed: 'FlipbookComputed',
  state: ['double position', 'double rate', 'bool has_shown'],
  properties: {
    sprites: compiled('SpriteNames', "Names of the scene's sprites, one for each frame."),
    frameRate: positive(number(12, syncs, 'Frames each second.')),
    loop: flag(true, syncs, 'Starts again after the last frame. Otherwise it stays there.'),
    playing: flag(true, syncs, 'While false, it stays on its present frame.'),
  },
};

const count = (initial: number, doc: string): Property => ({
  ...integer(initial, syncs, doc),
  range: [0, 100_000],
});

export const particles: Component = {
  key: 'particles',
  doc: "Emits small sprites, in bursts or a stream, from random points in the node's rectangle.",
  family: 'graphic',
  computed: 'ParticlesComputed',
  state: ['struct TnSwarm *swarm'],
  properties: {
    sprite: {
      type: 'sprite',
      dirties: reshapes,
      doc: 'The sprite that each particle shows. By default, a square.',
    },
    rate: positive(number(0, syncs, 'Particles born each second, in a steady stream.')),
    burst: count(0, 'Particles born at once whenever the node becomes active.'),
    maxParticles: count(10_000, 'No more are born while this many are alive.'),
    lifetime: {
      ...vector2([1, 1], [], 'How long a particle lives: [min, max] seconds.'),
      range: [0, 3600],
    },
    speed: positive(vector2([100, 200], [], 'The starting speed: [min, max] units a second.')),
    angle: number(90, [], 'The direction at birth, in degrees counter-clockwise from the right.'),
    spread: number(360, [], 'The width of the fan about that direction, in degrees.'),
    gravity: vector2([0, 0], reshapes, 'The acceleration, in units a second squared.'),
    spin: vector2(
      [0, 0],
      [],
      'How fast a particle turns: [min, max] degrees a second, counter-clockwise.',
    ),
    startSize: { ...number(16, reshapes, 'The width at birth, in units.'), clamp: atLeast(0) },
    endSize: { ...number(16, reshapes, 'The width at the end of life.'), clamp: atLeast(0) },
    startColor: color([1, 1, 1, 1], ['mesh'], 'The colour at birth. It is multiplied by color.'),
    endColor: color([1, 1, 1, 0], ['mesh'], 'The colour at the end of life.'),
    target: reference([], 'A node whose centre each particle reaches as its life ends.'),
    seed: integer(0, [], 'The same seed gives the same particles.'),
  },
};
