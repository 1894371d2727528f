/** The list of widgets that the core and tenter/widgets share, so that neither imports the other. */
import type { NodeDescription } from './description.js';

export interface WidgetType {
  /** By option. One with a `standIn` holds nodes. */
  rules: Record<string, { standIn?: unknown }>;
  /** Describes one from its options. */
  describe(options: never): NodeDescription;
  /** Completes a description that came from JSON, and gives any other back as it is. */
  revive(description: NodeDescription): NodeDescription;
}

export function widgetTypes(): Map<string, WidgetType> {
  const shared = globalThis as { [key: symbol]: Map<string, WidgetType> | undefined };
  const key = Symbol.for('tenter.widgets');
  shared[key] ??= new Map();
  return shared[key];
}
