/** React's host configuration. */
import { createContext, version } from 'react';
import Reconciler from 'react-reconciler';
import { DiscreteEventPriority, NoEventPriority } from 'react-reconciler/constants.js';
import { show, TenterError } from '../core/errors.js';
import type { UINode } from '../index.js';
import type { World } from '../scene/world.js';
import { Commit } from './commit.js';
import { type HostType, Instance, type Props } from './instance.js';

const hostTypes: readonly string[] = ['node', 'widget', 'slot'] satisfies HostType[];

function hasBoundaryAbove(fiber: Reconciler.Fiber | null): boolean {
  for (let each = fiber; each; each = each.return) {
    const { type } = each;
    if (
      typeof type === 'function' &&
      (type.getDerivedStateFromError || type.prototype?.componentDidCatch)
    )
      return true;
  }
  return false;
}

let priority: number = NoEventPriority;
const ignore = (): void => {};
const no = (): boolean => false;
const none = (): null => null;
const append = (parent: Instance, child: Instance): void => parent.insert(child);
const insert = (parent: Instance, child: Instance, before: Instance): void =>
  parent.insert(child, before);
const remove = (parent: Instance, child: Instance): void => parent.remove(child);
const hostContext = {};

const mutation = {
  createInstance(
    type: string,
    props: Props,
    top: Instance,
    _: unknown,
    fiber: Reconciler.Fiber,
  ): Instance {
    if (!hostTypes.includes(type))
      throw new TenterError(`<${type}> cannot be drawn; use Node or a widget from tenter/react`);
    const instance = new Instance(top.commit, type as HostType, props);
    instance.isGuarded = instance.willMount = hasBoundaryAbove(fiber);
    return instance;
  },
  createTextInstance(text: string): never {
    throw new TenterError(
      `the child ${show(text)} is bare text; put it in a Label, or in a Node's text`,
    );
  },
  appendInitialChild: append,
  appendChild: append,
  appendChildToContainer: append,
  insertBefore: insert,
  insertInContainerBefore: insert,
  removeChild: remove,
  removeChildFromContainer: remove,
  hideInstance: (instance: Instance) => instance.hide(true),
  unhideInstance: (instance: Instance) => instance.hide(false),
  finalizeInitialChildren: (instance: Instance) => instance.willMount,
  commitMount(instance: Instance): void {
    const { error } = instance;
    instance.willMount = false;
    instance.error = undefined;
    if (error) throw error;
  },
  // With no boundary, React would unmount everything. So the node stays as it was instead.
  commitUpdate(instance: Instance, _type: string, _old: Props, props: Props): void {
    const { commit } = instance;
    try {
      commit.update(instance, props);
    } catch (error) {
      if (instance.isGuarded) throw error;
      commit.world.report(error);
    }
  },
  resetAfterCommit: (top: Instance) => top.commit.finish(),
  getPublicInstance: ({ commit, pointer }: Instance) => commit.world.optionalHandle(pointer),
};

const scheduling = {
  supportsMicrotasks: true,
  scheduleMicrotask: (task: () => void) => queueMicrotask(task),
  scheduleTimeout: (task: () => void, delay: number) => setTimeout(task, delay),
  cancelTimeout: (id: number) => clearTimeout(id),
  noTimeout: -1,
  setCurrentUpdatePriority(next: number): void {
    priority = next;
  },
  getCurrentUpdatePriority: () => priority,
  // Any change but a transition is committed in a microtask, and so shows in the very next frame.
  resolveUpdatePriority: () => priority || DiscreteEventPriority,
  resolveEventType: none,
  resolveEventTimeStamp: () => -1.1,
  trackSchedulerEvent: ignore,
  shouldAttemptEagerTransition: no,
  requestPostPaintCallback: ignore,
};

/** What React DOM needs for forms, style sheets, view transitions and the like. */
const unused = {
  getRootHostContext: () => hostContext,
  getChildHostContext: () => hostContext,
  shouldSetTextContent: no,
  prepareForCommit: none,
  clearContainer: ignore,
  detachDeletedInstance: ignore,
  getInstanceFromNode: none,
  maySuspendCommit: no,
  maySuspendCommitOnUpdate: no,
  maySuspendCommitInSyncRender: no,
  preloadInstance: () => true,
  startSuspendingCommit: ignore,
  suspendInstance: ignore,
  suspendOnActiveViewTransition: ignore,
  waitForCommitToBeReady: none,
  getSuspendedCommitReason: none,
  resetFormInstance: ignore,
  NotPendingTransition: null,
  bindToConsole: (method: 'log', args: unknown[]) => console[method].bind(console, ...args),
};

function start() {
  if (!version.startsWith('19.'))
    throw new TenterError(`tenter/react needs React 19, and found ${version}`);
  const made = Reconciler({
    ...mutation,
    ...scheduling,
    ...unused,
    preparePortalMount: ignore,
    HostTransitionContext: createContext(null),
    rendererPackageName: 'tenter',
    rendererVersion: version,
    extraDevToolsConfig: null,
    supportsMutation: true,
    isPrimaryRenderer: false,
  } as never);
  made.injectIntoDevTools(); // which is also how Fast Refresh finds it
  return made;
}

let started: ReturnType<typeof start> | undefined;

/** It starts when it is first needed, so that importing does nothing. */
export function reconciler(): ReturnType<typeof start> {
  started ??= start();
  return started;
}

const commits = new WeakMap<World, Commit>();

/** What a root or a portal renders into. */
export function topOf(node: UINode, subject: string): Instance {
  if (typeof node?.live !== 'function')
    throw new TenterError(
      `${subject}: the node is ${show(node)}; expected a node, such as the root that ui.load gives`,
    );
  const { world } = node;
  const commit = commits.get(world) ?? new Commit(world, () => reconciler().flushSyncWork());
  commits.set(world, commit);
  return new Instance(commit, 'node', {}, node);
}
