/**
 * How a feature joins the core. Each file of web/features describes one and calls `addFeature`.
 * `tenter` imports them all, and a user of `tenter/core` those that the app needs.
 */
import type { Step } from '../animation/steps.js';
import type { SharedOptions } from '../create-ui.js';
import type { NodeEvent } from '../input/events.js';
import type { Description } from '../scene/build.js';
import type { Asset } from '../scene/libraries.js';
import type { UINode } from '../scene/node.js';
import type { Field } from '../scene/schema.js';
import type { Updates } from '../scene/updates.js';
import type { Codec } from '../scene/values.js';
import type { World } from '../scene/world.js';
import type { CanvasAttachment, CanvasContext } from '../surface/canvas-input.js';
import type { UI } from '../ui.js';
import type { Imports } from './core.js';
import type { Pointer } from './exports.js';

export interface ComponentHooks {
  /** Runs before the component is added to a node. It may refuse by throwing. */
  beforeAdding?(world: World, node: Pointer): void;
  /** Runs before one of its strings or booleans is written. It may refuse by throwing. */
  beforeWriting?(world: World, node: Pointer, field: Field, value: string | boolean): void;
  /** Runs once an edit that names the component is complete. It may refuse by throwing. */
  afterEditing?(world: World, node: Pointer): void;
  /** Takes over its JSON fields. */
  json?: Partial<Codec> & {
    /** The sprites that a value names, which a saved scene must declare. */
    spritesIn?(world: World, node: Pointer, field: Field): Iterable<Pointer>;
  };
}

/** What the core asks of one feature. Until that has joined, each refuses with the import to add. */
export interface Services {
  /** Starts to remember what nodes were described with, as `update` must. */
  startUpdates(world: World): Updates;
  /** Declares all of them on the node, or none. */
  declareTemplates(world: World, node: Pointer, list?: Description): void;
  /** Fills in a new node that has a `template`. `isCopy` says that C has copied that already. */
  fillInstance(world: World, node: Pointer, description: Description, isCopy: boolean): void;
  /** The sprites and fonts that described nodes declare for themselves. */
  assetsWithin(nodes: unknown[], base: string, place: string): Asset[];
  /** Declares the `assets` of a node's description. */
  declareOnNode(world: World, node: Pointer, lists: unknown): void;
  /** One play of a node's clip, as a step of a timeline. */
  clipStep(world: World, node: Pointer, member: string, name: unknown): Step;
  /** Gives each code of a paragraph its bidi level. `base` is a TnBaseDirection. */
  markLevels(marks: number[], base: number): void;
  /** Starts a UI in a host's context. */
  startShared(ui: UI, options: SharedOptions): Promise<void>;
}

export interface Feature {
  /** Members for every UI. */
  ui?: Partial<UI> & ThisType<UI>;
  /** Members for every node. */
  node?: Partial<UINode> & ThisType<UINode>;
  /** Members of live components, by the name that the property table gives. */
  computed?: Record<string, object[]>;
  /** By the component's key. */
  components?: Record<string, ComponentHooks>;
  services?: Partial<Services>;
  /** Runs for each new UI, and gives the functions that C imports from the feature. */
  start?(world: World): Imports | undefined;
  /** Runs for each canvas that takes input, and again when that moves to another document. */
  attach?(context: CanvasContext): CanvasAttachment;
  /** Hears every event on a node, before the node's listeners do. */
  onEvent?(event: NodeEvent): void;
}

/** In the order in which they joined. */
export const features: Feature[] = [];
export const componentHooks: Record<string, ComponentHooks> = {};
export const services = {} as Services;
