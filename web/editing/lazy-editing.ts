/** Edits an inputField in the DOM. */
export { Editor } from './editor.js';
export { ViewportLift } from './viewport-lift.js';
