/** What a press on the stage goes on to do, once the pointer has moved. */
import type { UINode, Vector2 } from '../../index.js';
import { authoredValue } from '../../inspector/properties.js';
import { nodeField } from '../../scene/schema.js';
import { changesFor, minus, writeFrame } from '../model/frame.js';
import type { Session } from '../model/session.js';
import type { Drag, Modifiers, Outcome } from './drags.js';
import type { Marks } from './gizmo.js';
import { nodesInside } from './picking.js';
import type { Viewport } from './viewport.js';

export interface Gesture {
  /** `delta` is measured from the press. */
  move(delta: Vector2, modifiers: Modifiers): Marks;
  finish?(): void;
  cancel?(): void;
}

export function panGesture(viewport: Viewport): Gesture {
  let last: Vector2 = [0, 0];
  return {
    move(delta) {
      viewport.panBy(minus(delta, last));
      last = delta;
      return {};
    },
  };
}

export function marqueeGesture(
  session: Session,
  viewport: Viewport,
  [x, y]: Vector2,
  kept: readonly UINode[],
): Gesture {
  return {
    move([across, down]) {
      const marquee = {
        x: Math.min(x, x + across),
        y: Math.min(y, y + down),
        width: Math.abs(across),
        height: Math.abs(down),
      };
      const root = session.shown?.root;
      session.selection = [...kept, ...(root ? nodesInside(root, viewport, marquee) : [])];
      return { marquee };
    },
  };
}

/** Only the live nodes follow the pointer. The scene gets one edit, at the end. */
export function frameGesture(session: Session, drag: Drag): Gesture {
  const { root } = session.editable;
  const originals = new Map<UINode, Record<string, unknown>>();
  let frames: Outcome['frames'] = [];
  const restore = (): void => {
    for (const [node, values] of originals) if (!node.destroyed) node.set(values);
  };
  return {
    move(delta, modifiers) {
      if (root.destroyed) throw new Error('The scene changed during the drag.');
      const outcome = drag(delta, modifiers);
      frames = outcome.frames;
      // All are worked out before any is set, so that layout runs once.
      const all = frames.map(([node, frame]) => [node, changesFor(node, frame)] as const);
      for (const [node, changes] of all) {
        const values = originals.get(node) ?? {};
        for (const name of Object.keys(changes))
          values[name] ??= authoredValue(node, nodeField(name));
        originals.set(node, values);
        node.set(changes);
      }
      return outcome;
    },
    finish() {
      restore();
      if (root.destroyed) return;
      session.edit(() => {
        for (const [node, frame] of frames) writeFrame(session, node, frame);
      });
    },
    cancel: restore,
  };
}
