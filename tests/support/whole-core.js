// tenter/core with every feature that can join it. It stands in for `tenter` under small-build.js.
import '../../dist/core-assets.js';
import '../../dist/core-bidi.js';
import '../../dist/core-gamepads.js';
import '../../dist/core-saving.js';
import '../../dist/core-templates.js';
import '../../dist/core-timelines.js';
import '../../dist/core-update.js';

export * from '../../dist/core.js';
export { bindMethods } from '../../dist/core-event-trigger.js';
