/** The DOM over a canvas: the mirror for screen readers, which also holds a field's editor. */
import { addFeature } from '../add-feature.js';
import { Overlay } from '../overlay/overlay.js';

addFeature({ attach: (context) => new Overlay(context) });
