/** `tenter`: the core with every feature. */
import './features/accessibility.js';
import './features/assets.js';
import './features/bidi.js';
import './features/cameras.js';
import './features/clips.js';
import './features/dropdowns.js';
import './features/gamepads.js';
import './features/host-context.js';
import './features/input-fields.js';
import './features/lists.js';
import './features/raycast-filters.js';
import './features/rich-text.js';
import './features/saving.js';
import './features/templates.js';
import './features/timelines.js';
import './features/update.js';

export * from './exports.js';
export { bindMethods } from './features/event-trigger.js';
export { escapeRichText, richText } from './text/rich-text.js';
