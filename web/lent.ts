/** What the parts of the core import from the rest of it. The build fails if a name is missing. */
export { errors, limits } from '../properties/limits.js';
export { setAttributes } from './accessibility/elements.js';
export { aName, recipeOf, resolved, urlOf } from './assets/declarations.js';
export { parseJson } from './assets/json.js';
export { Lease } from './assets/lease.js';
export { CanvasSize } from './canvas/size.js';
export {
  autoCorrect,
  multiLineNewline,
  password,
  pointsIn,
  readField,
  selectInField,
} from './controls/field.js';
export {
  aBoolean,
  aLength,
  anInstance,
  aScale,
  aUrl,
  checkObject,
  isRecord,
  oneOf,
} from './core/checks.js';
export { messageOf, reasonFor, TenterError, unexpected } from './core/errors.js';
export { readFile, resolveUrl, showUrl } from './core/files.js';
export { windowOf } from './core/window-of.js';
export { keyedComponents } from './scene/schema.js';
export { assetAt } from './scene/values.js';
export { GlSurface } from './surface/gl-surface.js';
export { faceKeys, typefacesOf } from './text/font-description.js';
