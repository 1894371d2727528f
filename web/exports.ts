/** What `tenter` and `tenter/core` both export. The types are those of the whole product. */
export type * from './animation/formats.js';
export type {
  Easing,
  PlayOptions,
  Spring,
  TweenOptions,
  ValueOptions,
} from './animation/options.js';
export type { Tween } from './animation/playback.js';
export type {
  StaggerOptions,
  StepOptions,
  Timeline,
  TimelineOptions,
} from './animation/timeline.js';
export type { LoadOptions } from './assets/loads.js';
export type { ScrollOptions } from './controls/computed.js';
export { TenterError } from './core/errors.js';
export {
  type CanvasOptions,
  createUI,
  type HeadlessOptions,
  type SharedOptions,
} from './create-ui.js';
export type { Camera, Matrix, Ray, RayBlocker, Vector3 } from './features/cameras.js';
export type { MethodCall } from './features/event-trigger.js';
export type * from './generated/components.js';
export type {
  BindItemEvent,
  ClickEvent,
  ControlValue,
  Direction,
  EventName,
  EventOf,
  LinkClickEvent,
  ListenerOf,
  Listeners,
  NodeAnimationEvent,
  NodeEvent,
  NodeMoveEvent,
  NodePointerEvent,
  NodeScrollEvent,
  PinchEvent,
  ValueChangedEvent,
} from './input/events.js';
export type { Input, PointerAction, PointerOptions, ScrollKey } from './input/scripted.js';
export type * from './scene/description.js';
export type { DrivenProperty, LayoutSizes, UINode } from './scene/node.js';
export type { SavedCall } from './scene/saved-calls.js';
export type * from './scene/value-types.js';
export type {
  Canvases,
  ColorSpace,
  HostTextureOptions,
  Target,
  WrappedTexture,
} from './surface/lazy-host.js';
export type { DisplayOptions } from './surface/surface.js';
export type { TextLink } from './text/computed.js';
export type { Stats, UI, UIEvents } from './ui.js';
