/** The widgets of this bundle. The core hears of them at the first use of any, not on import. */
import { type WidgetType, widgetTypes } from '../scene/widget-types.js';

const unshared = new Map<string, WidgetType>();

/** Every widget that is known, in this bundle or another. */
export function sharedTypes(): Map<string, WidgetType> {
  const types = widgetTypes();
  if (!unshared.size) return types;
  for (const [name, type] of unshared) types.set(name, type);
  unshared.clear();
  return types;
}

export function register<Describe extends WidgetType['describe']>(
  name: string,
  rules: WidgetType['rules'],
  describe: Describe,
  revive: WidgetType['revive'],
): Describe {
  unshared.set(name, { rules, describe, revive });
  return ((...args: Parameters<WidgetType['describe']>) => {
    sharedTypes();
    return describe(...args);
  }) as Describe;
}
