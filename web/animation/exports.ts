/** The functions of src/bridge/animation.c and clips.c. */
import type { Pointer, Status } from '../core/exports.js';

declare module '../core/exports.js' {
  interface Exports {
    createTimeline(isSingle: boolean, id: number): Pointer;
    addStep(
      timeline: Pointer,
      node: Pointer,
      key: number,
      ease: number,
      flags: number,
      id: number,
    ): Status;
    addClipStep(timeline: Pointer, node: Pointer, clip: number, delay: number): Status;
    paceTimeline(timeline: Pointer, speed: number): void;
    seekTimeline(timeline: Pointer, time: number): void;
    endTimeline(timeline: Pointer, skips: boolean): number;
    readTimeline(timeline: Pointer): void;
    beginExit(timeline: Pointer, node: Pointer): Status;
    reduceMotion(isReduced: boolean): void;
    holdAnimations(holds: boolean): void;
    swapAuthored(node: Pointer, showsAuthored: boolean): void;
    watchClips(): void;
    stopClips(node: Pointer): void;
    animatorParameter(node: Pointer, parameter: number, value: number): number;
    animatorState(node: Pointer, layer: number): number;
    playState(node: Pointer, state: number, fade: number): void;
    flipbookFrame(node: Pointer, frame: number): number;
    emitParticles(node: Pointer, count: number): Status;
    clearParticles(node: Pointer): void;
    particleCount(node: Pointer): number;

    createClips(): Pointer;
    addClip(clips: Pointer, name: Pointer, length: number, duration: number, wrap: number): number;
    addCurve(clips: Pointer, path: Pointer, length: number, key: number, channel: number): number;
    addKeyframe(clips: Pointer, ...keyframe: (number | boolean)[]): number;
    addClipEvent(clips: Pointer, time: number, id: number): number;
    createController(): Pointer;
    addParameter(controller: Pointer, value: number, isTrigger: boolean, state: number): number;
    addAnimatorLayer(controller: Pointer, weight: number, defaultState: number): number;
    addState(controller: Pointer, ...state: (number | boolean)[]): number;
    addCondition(controller: Pointer, parameter: number, comparison: number, value: number): number;
    addTransition(controller: Pointer, ...transition: (number | boolean)[]): number;
  }
}
