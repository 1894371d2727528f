/** Times the stages of each frame. */
import { stageNames } from '../generated/enums.js';
import type { UI } from '../index.js';

/** The last is the GL calls. */
export const stages = [...stageNames, 'render'] as const;

/** Times are in milliseconds. */
export interface FrameSample extends Record<(typeof stages)[number], number> {
  /** As `performance.now` gives it. */
  start: number;
  /** The bytes that it sent to the GPU. */
  uploadBytes: number;
  /** The draw calls of its picture. */
  drawCalls: number;
  /** The graphics whose meshes it built. */
  meshesBuilt: number;
  /** The time spent under each name since the frame before. */
  markers: Map<string, number>;
}

const keptFrames = 240;

export class Profiler {
  readonly samples: FrameSample[] = [];
  isRecording = true;
  private markers = new Map<string, number>();
  private readonly times = stages.map(() => 0);
  private stageStart = 0;
  private isInFrame = false;

  constructor(private readonly ui: UI) {
    ui.onStage = (stage) => this.endStage(stage);
    ui.world.exports.watchStages(true);
  }

  private endStage(stage: number): void {
    const now = performance.now();
    this.times[stage] = now - this.stageStart;
    this.stageStart = now;
  }

  addMarker(name: string, time: number): void {
    this.markers.set(name, (this.markers.get(name) ?? 0) + time);
  }

  record(frame: () => unknown): void {
    if (this.isInFrame) return void frame(); // which refuses
    const start = performance.now();
    this.stageStart = start;
    this.isInFrame = true;
    try {
      frame();
    } finally {
      this.isInFrame = false;
    }
    this.endStage(stages.length - 1);
    const { markers, samples, ui } = this;
    this.markers = new Map();
    if (!this.isRecording || ui.destroyed) return;
    const { uploadBytes, drawCalls, meshesBuilt } = ui.stats;
    const times = Object.fromEntries(stages.map((stage, index) => [stage, this.times[index]]));
    samples.push({ start, ...times, uploadBytes, drawCalls, meshesBuilt, markers } as FrameSample);
    if (samples.length > keptFrames) samples.shift();
  }

  stop(): void {
    this.ui.onStage = undefined;
    this.ui.world.exports.watchStages(false);
  }
}
