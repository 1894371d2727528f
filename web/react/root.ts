import { createElement, type ReactNode, type ReactPortal } from 'react';
import { ConcurrentRoot } from 'react-reconciler/constants.js';
import { TenterError } from '../core/errors.js';
import type { UINode } from '../index.js';
import { forgetFailure, type Home, HomeContext } from './hooks.js';
import type { Instance } from './instance.js';
import { reconciler, topOf } from './reconciler.js';

export interface RootOptions {
  /** An error that no boundary caught, after which React unmounts the tree. By default, the UI's `error` listeners get it. */
  onUncaughtError?: ((error: unknown) => void) | undefined;
  /** An error that a boundary caught. By default, it is logged. */
  onCaughtError?: ((error: unknown) => void) | undefined;
}

export interface Root {
  /** Shows the elements. Their nodes exist when it returns, unless something suspends. */
  render(children: ReactNode): void;
  /** Destroys the nodes that it made, and runs the cleanups of effects. */
  unmount(): void;
}

/** Lets React make children of a node. The node's own fields and other children are left alone. */
export function createRoot(node: UINode, options: RootOptions = {}): Root {
  const top = topOf(node, 'createRoot');
  node.live('createRoot');
  const react = reconciler();
  const home: Home = { node, loads: new Map() };
  const report = (error: unknown) => node.world.report(error);
  const handle = (listener: (error: unknown) => void) => (error: unknown) => {
    forgetFailure(home, error);
    listener(error);
  };
  const container = react.createContainer(
    top,
    ConcurrentRoot,
    null,
    false,
    null,
    '',
    handle(options.onUncaughtError ?? report),
    handle(options.onCaughtError ?? ((error) => console.error(error))),
    report,
    () => {},
    null,
  );
  let isMounted = true;
  const show = (element: ReactNode) => {
    react.updateContainerSync(element, container, null, null);
    react.flushSyncWork();
  };
  return {
    render(children) {
      if (!isMounted) throw new TenterError('render cannot be used: the root was unmounted');
      show(createElement(HomeContext, { value: home }, children));
    },
    unmount() {
      isMounted = false;
      show(null);
    },
  };
}

/** React tells portals apart by their containers. */
const portalTops = new WeakMap<UINode, Instance>();

/** Makes the elements children of another node of the same UI, such as a dialog under the root. */
export function createPortal(children: ReactNode, node: UINode, key?: string): ReactPortal {
  const top = portalTops.get(node) ?? topOf(node, 'createPortal');
  portalTops.set(node, top);
  return reconciler().createPortal(children, top, null, key) as unknown as ReactPortal;
}

/** Runs the function, and commits the state that it sets before returning. */
export const flushSync = <Result>(run: () => Result): Result =>
  reconciler().flushSyncFromReconciler(run);
