/** Puts a UI, and a React tree that draws in it, in a React DOM page. */
import { FiberProvider, useContextBridge } from 'its-fine';
import {
  type CanvasHTMLAttributes,
  createElement,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import {
  type CanvasOptions,
  createUI,
  type NodeProperties,
  type Scene,
  type UI,
  type UINode,
} from '../index.js';
import type { Description } from '../scene/build.js';
import { createRoot, type Root } from './root.js';

export interface CanvasProps extends CanvasHTMLAttributes<HTMLCanvasElement> {
  /** What is drawn: nodes and widgets. They see the contexts of the page around them. */
  children?: ReactNode;
  /** Properties of the root node, such as `canvasScaler`. */
  root?: NodeProperties | undefined;
  /** A scene, or its URL, whose root the children are added to. It is read once. */
  scene?: Scene | string | URL | undefined;
  /** For `createUI`. They are read once. */
  options?: Omit<CanvasOptions, 'canvas'> | undefined;
  /** Receives the UI once it has started. */
  ref?: Ref<UI | null> | undefined;
}

interface Stage {
  ui: UI;
  node: UINode;
  tree: Root;
  applied: Description;
}

function Surface({
  children,
  root = {},
  scene,
  options,
  ref,
  ...attributes
}: CanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const settings = useRef({ scene, options });
  /** A canvas takes one UI at a time, and StrictMode starts two. */
  const latestStart = useRef<Promise<unknown>>(Promise.resolve());
  const [stage, setStage] = useState<Stage>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const Bridge = useContextBridge();

  useEffect(() => {
    const fail = (error: unknown) => isWanted && setFailure({ error });
    let isWanted = true;
    let ui: UI | undefined;
    let tree: Root | undefined;
    const start = async () => {
      const { scene = { version: 1, root: { name: 'Canvas' } }, options } = settings.current;
      if (!isWanted) return;
      ui = await createUI({ ...options, canvas: canvas.current as HTMLCanvasElement });
      if (!isWanted) return ui.destroy();
      const node = await ui.load(scene);
      if (!isWanted) return;
      tree = createRoot(node, { onUncaughtError: fail });
      setStage({ ui, node, tree, applied: {} });
    };
    latestStart.current = latestStart.current.then(start).catch(fail);
    return () => {
      isWanted = false;
      tree?.unmount();
      ui?.destroy();
      setStage(undefined);
    };
  }, []);

  useLayoutEffect(() => {
    if (!stage || stage.node.destroyed) return;
    const { world, pointer } = stage.node;
    world.updates.patch(pointer, root as Description, stage.applied);
    world.updates.settle();
    stage.applied = root as Description;
    stage.tree.render(createElement(Bridge, null, children));
  });
  useImperativeHandle<UI | null, UI | null>(ref, () => stage?.ui ?? null, [stage]);

  if (failure) throw failure.error;
  return createElement('canvas', { ...attributes, ref: canvas });
}

/** A canvas element with a UI on it. Size it with CSS. Errors go to the page's error boundaries. */
export function Canvas(props: CanvasProps): ReactNode {
  return createElement(FiberProvider, null, createElement(Surface, props));
}
