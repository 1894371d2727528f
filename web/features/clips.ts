/** Keyframe clips, animators, flipbooks and particles. */
import { addFeature } from '../add-feature.js';
import { ClipLibrary } from '../animation/clip-library.js';
import { animationMembers } from '../animation/computed.js';
import type { PlayOptions } from '../animation/options.js';
import type { Tween } from '../animation/playback.js';
import type { Step } from '../animation/steps.js';
import type { Pointer } from '../core/exports.js';
import type { ComponentHooks } from '../core/features.js';
import { jsonText, plainJson } from '../scene/values.js';
import type { World } from '../scene/world.js';

declare module '../scene/node.js' {
  interface UINode {
    /** Plays one of the clips of its `animations`, in place of any that `play` started before. */
    play(clip: string, options?: PlayOptions): Tween;
  }
}

function clipStep(world: World, node: Pointer, member: string, name: unknown): Step {
  const { clips } = world.animation;
  const index = clips.clipsOf(node)?.names.indexOf(name as string) ?? -1;
  if (index < 0) throw clips.unknownClip(node, `${member}: the clip`, name);
  if (!world.handle(node).animations.enabled)
    throw world.errorAt(node, `${member} needs animations to be enabled`);
  const send = (timeline: Pointer, start: number): void => {
    const status = world.exports.addClipStep(timeline, node, index, start);
    if (status) throw clips.failure(node, status, world.word(world.scratch));
  };
  send(0, 0);
  return (playback, start) => send(playback.pointer, start);
}

/** C holds these components' JSON in a form of its own. */
const compiled: ComponentHooks = {
  json: {
    write(world, node, key, value, field) {
      const text = jsonText(value);
      if (text === undefined) return plainJson.write(world, node, key, value, field); // refuses it
      return world.animation.clips.write(node, field, text);
    },
    read: (world, node, key) => world.animation.clips.values.at(node, key)?.json ?? null,
    spritesIn: (world, node, field) => world.animation.clips.spritesIn(node, field),
  },
};

/** The two that must agree on the names of clips. */
const paired: ComponentHooks = {
  ...compiled,
  afterEditing: (world, node) => world.animation.clips.checkStates(node),
};

addFeature({
  node: {
    play(clip, options = {}) {
      return this.world.animation.play(this.live('play'), clip, options);
    },
  },
  computed: animationMembers,
  components: { animations: paired, animator: paired, flipbook: compiled },
  services: { clipStep },
  start(world) {
    const { animation } = world;
    animation.clips = new ClipLibrary(world);
    return {
      clipFailed: (node, status, index) =>
        animation.failures.push(animation.clips.failure(node, status, index)),
    };
  },
});
