/** What the core does for tenter/widgets, which it never imports. */
import { events } from '../../properties/events.js';
import { isRecord } from '../core/checks.js';
import { messageOf, show } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { NodeDescription } from './description.js';
import type { UINode } from './node.js';
import { widgetTypes } from './widget-types.js';
import type { World } from './world.js';

const ready = events.indexOf('ready');

export class Widgets {
  /** Set by setTheme, which also styles what is added later. */
  restyle: ((node: UINode) => void) | undefined;
  private readonly waiting = new Set<Pointer>();
  private readonly missing = new Set<unknown>();

  constructor(private readonly world: World) {
    world.forgetters.push((node) => this.waiting.delete(node));
  }

  /** Gives a widget from a file its parts and its listeners. Other descriptions pass through. */
  resolve<Description>(parent: Pointer, description: Description): Description {
    const widget = isRecord(description) && description.widget;
    if (!isRecord(widget)) return description;
    let result = description as NodeDescription;
    for (const name of [widget.type, widget.tooltip && 'tooltip']) {
      const type = widgetTypes().get(name as string);
      const needsParts = name === widget.type && !widget.isBuilt;
      if (type) {
        try {
          result = type.revive(result);
        } catch (error) {
          throw this.world.errorAt(parent, messageOf(error));
        }
      } else if (name && (needsParts || widget.needsCode || name === 'tooltip')) {
        const advice = 'check its name, and call registerWidgets from tenter/widgets first';
        const error = this.world.errorAt(parent, `widget ${show(name)} is not known; ${advice}`);
        if (needsParts) throw error;
        if (!this.missing.has(name)) this.world.report(error);
        this.missing.add(name);
      }
    }
    return result as Description;
  }

  /** Call it on the top of a subtree that has been added or updated. */
  built(node: Pointer): void {
    this.restyle?.(this.world.handle(node));
  }

  /** The node gets `ready` when the edit ends, if that is the type of its new listener. */
  expect(node: Pointer, type = ready): void {
    if (type === ready) this.waiting.add(node);
  }

  sendReady(): void {
    const { world, waiting } = this;
    if (!waiting.size) return;
    const nodes = [...waiting].map((node) => world.handle(node));
    waiting.clear();
    for (const node of nodes) {
      const { pointer } = node;
      // The prototype of a template lies under an internal root.
      if (pointer && !world.exports.isInternal(world.exports.rootOf(pointer)))
        world.events.send(ready, { type: 'ready', node });
    }
  }
}
