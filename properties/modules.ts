import type { errors } from './limits.js';

/**
 * The features of the C core. `tenter` has them all, and `tenter/core` has those marked `isLean`.
 * Whatever no module claims is in both. A frame calls their hooks in this order.
 */
export interface Module {
  /** Its entry points are in the files of src/api and src/bridge that have this name. */
  name: string;
  isLean?: true;
  /** C defines `tn_<name>_module`, a TnModule of src/controls/module.h. */
  hasHooks?: true;
  /** It may attach state of its own to a node. See `tn_attachment`. */
  hasAttachment?: true;
  /** A build without the module refuses these. */
  components?: readonly string[];
  /** Of other components. A build without the module refuses any value but the default. */
  properties?: readonly string[];
  /** Only the module gives these, so a build without it has no words for them. */
  errors?: readonly (keyof typeof errors)[];
  /** Macros of shaders/shared.glsl. A build without the module has no GLSL for them. */
  shaderFeatures?: readonly string[];
}

export const modules: readonly Module[] = [
  { name: 'clips', hasHooks: true, components: ['animations'], errors: ['noTarget', 'noClip'] },
  { name: 'animator', hasHooks: true, components: ['animator'] },
  { name: 'flipbook', hasHooks: true, components: ['flipbook'], errors: ['noImage'] },
  // After the above, so that a tween has the last word on a property.
  { name: 'tweens', isLean: true, hasHooks: true, hasAttachment: true },
  { name: 'scrolling', isLean: true, hasHooks: true, components: ['scrollRect', 'scrollbar'] },
  { name: 'lists', hasHooks: true, components: ['recycledList'] },
  {
    name: 'layoutTransitions',
    hasHooks: true,
    components: ['layoutTransition'],
    errors: ['noGroup'],
  },
  // After the two above, which move what its focus ring surrounds.
  { name: 'navigation', isLean: true, hasHooks: true, components: ['focusScope'] },
  { name: 'particles', hasHooks: true, components: ['particles'] },
  { name: 'editing', hasHooks: true, hasAttachment: true, components: ['inputField'] },
  { name: 'dropdown', hasHooks: true, components: ['dropdown'], errors: ['noTemplate'] },
  { name: 'semantics' },
  {
    name: 'customs',
    components: ['customGraphic', 'customEffect', 'customLayoutGroup'],
    errors: ['badVertex', 'notDefined', 'inCustom'],
  },
  { name: 'circles', components: ['circularLayoutGroup'] },
  {
    name: 'effects',
    components: ['shadow', 'outline', 'grayscale'],
    errors: ['tooManyEffects'],
    shaderFeatures: ['GRAY'],
  },
  { name: 'fontFiles' },
  { name: 'richText', components: ['textStyle'], properties: ['text.supportRichText'] },
  {
    // Whatever is painted offscreen, as outlined text is while it fades.
    name: 'layers',
    components: ['layer'],
    properties: ['mask.mode', 'mask.invert', 'text.outlineWidth', 'text.shadowColor'],
    errors: ['tooManyLayers'],
    shaderFeatures: ['CLIP_PICTURE', 'BACKDROP'],
  },
  {
    name: 'spaces',
    components: ['transform3D'],
    properties: ['canvas.renderMode'],
    errors: ['badMatrix'],
    shaderFeatures: ['SPACE'],
  },
  // Layers count their masks in a texture too, so they need this module.
  { name: 'hostContext', shaderFeatures: ['HOST_TEXTURE', 'LINEAR', 'MASK_TEXTURE'] },
  {
    name: 'materials',
    components: ['material'],
    errors: ['noMaterial', 'badUniform'],
    shaderFeatures: ['MATERIAL'],
  },
  { name: 'inspect' },
  { name: 'pinch', properties: ['scrollRect.zoomRange'] },
  // What changes no result, and saves time only among thousands of nodes or glyphs: transform groups,
  // splicing, cached regions, hit grids, the caches of long texts, and the indexes of children, of
  // controls and of long rows and columns.
  { name: 'largeScenes', shaderFeatures: ['GROUP'] },
];
