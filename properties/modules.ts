/**
 * The parts of the C core that a build may leave out. `tenter` has them all, and `tenter/core` has
 * those marked `isLean`. Whatever no module claims is in both.
 */
export interface Module {
  /** Its entry points are in the files of src/api and src/bridge that have this name. */
  name: string;
  isLean?: true;
  /** A build without the module refuses these. */
  components?: readonly string[];
  /** Of other components. A build without the module refuses any value but the default. */
  properties?: readonly string[];
}

export const modules: readonly Module[] = [
  { name: 'clips', components: ['animations', 'animator', 'flipbook'] },
  { name: 'lists', components: ['recycledList'] },
  { name: 'layoutTransitions', components: ['layoutTransition'] },
  { name: 'particles', components: ['particles'] },
  { name: 'editing', components: ['inputField'] },
  { name: 'dropdown', components: ['dropdown'] },
  { name: 'semantics' },
  { name: 'customs', components: ['customGraphic', 'customEffect', 'customLayoutGroup'] },
  { name: 'extraGroups', components: ['flowLayoutGroup', 'circularLayoutGroup'] },
  { name: 'effects', components: ['shadow', 'outline', 'grayscale'] },
  { name: 'fontFiles' },
  { name: 'richText', components: ['textStyle'], properties: ['text.supportRichText'] },
  {
    // Whatever is painted offscreen, as outlined text is while it fades.
    name: 'layers',
    components: ['layer'],
    properties: ['mask.mode', 'mask.invert', 'text.outlineWidth', 'text.shadowColor'],
  },
  { name: 'spaces', components: ['transform3D'], properties: ['canvas.renderMode'] },
  { name: 'hostContext' },
  { name: 'materials', components: ['material'] },
  { name: 'inspect' },
];
