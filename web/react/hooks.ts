import { createContext, use, useContext, useInsertionEffect, useLayoutEffect, useRef } from 'react';
import { TenterError } from '../core/errors.js';
import type { Assets, LoadOptions, UI, UINode } from '../index.js';
import { reconciler } from './reconciler.js';

interface Load {
  done: Promise<void>;
  error?: unknown;
}

/** @internal */
export interface Home {
  node: UINode;
  /** By what was asked for, as JSON. */
  loads: Map<string, Load>;
}

/** @internal */
export const HomeContext = /* @__PURE__ */ createContext<Home | null>(null);

function useHome(hook: string): Home {
  const home = useContext(HomeContext);
  if (!home) throw new TenterError(`${hook} works only in a component inside Canvas or createRoot`);
  return home;
}

/** The UI that the component is in. */
export const useUI = (): UI => useHome('useUI').node.world.ui;

/** The node that `createRoot` was given, or the root of a `Canvas`. */
export const useRoot = (): UINode => useHome('useRoot').node;

/**
 * Calls the function at the start of each frame, with the seconds since the last. That keeps frames
 * running, so pass null when idle.
 */
export function useFrame(callback: ((dt: number) => void) | null): void {
  const { ui } = useHome('useFrame').node.world;
  const latest = useRef(callback);
  const isOn = Boolean(callback);
  useInsertionEffect(() => {
    latest.current = callback;
  });
  useLayoutEffect(() => {
    if (!isOn || ui.destroyed) return;
    return ui.on('preWillRender', (dt) => {
      latest.current?.(dt);
      reconciler().flushSyncWork(); // so that the state that it sets shows in this frame
    });
  }, [ui, isOn]);
}

/** Suspends the component until these sprites, fonts and templates are declared on the root's node. */
export function useAssets(assets: Assets, options: Pick<LoadOptions, 'baseUrl'> = {}): void {
  const { node, loads } = useHome('useAssets');
  const key = JSON.stringify([assets, options]);
  let load = loads.get(key);
  if (!load) {
    const started: Load = { done: node.loadAssets(assets, options) };
    started.done.catch((error) => {
      started.error = error;
    });
    load = started;
    loads.set(key, load);
  }
  use(load.done);
}

/** @internal Once React has dealt with a load's error, the next render may try again. */
export function forgetFailure({ loads }: Home, error: unknown): void {
  for (const [key, load] of loads) if (load.error && load.error === error) loads.delete(key);
}
