/** The limits and the errors that C and TypeScript share. */

export const limits = {
  nodes: 1_000_000,
  depth: 1_000,
  maskDepth: 255,
  textLength: 1_000_000,
  effects: 8,
  typefaces: 16,
  fileBytes: 64 * 1024 * 1024,
  imageSize: 16_384,
  layerPixels: 64 * 1024 * 1024,
};

/** No number may be larger. Sums of a million such values still fit a 32-bit float. */
export const largestNumber = 1e12;

const count = (value: number): string => value.toLocaleString('en-US');

/** Each message completes a sentence that starts with the place: "Canvas/Menu: image ...". */
export const errors = {
  outOfMemory: 'needs more memory than there is',
  destroyed: 'cannot be used: the node was destroyed',
  wrongType: 'has another type than this call takes',
  outOfRange: 'is not a finite number in its range',
  noComponent: 'belongs to a component that the node does not have; add it first',
  secondGraphic: 'cannot be added: a node has one graphic; remove the other or use a child',
  secondGroup: 'cannot be added: a node has one layout group; remove the other or use a child',
  secondSelectable: 'cannot be added: a node is one control; remove the other or use a child',
  noTemplate: 'has no template to copy; in a dropdown it must hold the itemText, in a toggle',
  drivenPosition: 'cannot be animated: a layout group or a control decides it; animate offset',
  driven: 'cannot be animated: layout or the canvas decides it; see drivenProperties',
  noTarget: 'is animated along a path that leads to no node',
  noClip: 'needs a clip that is not among its enabled animations',
  noImage: 'has a flipbook, but no image to show it in',
  noGroup: 'has a layoutTransition, but no layout group',
  rootCanvas: 'cannot be removed from a root',
  cycle: 'would make the node its own ancestor',
  tooManyNodes: `would pass the limit of ${count(limits.nodes)} nodes`,
  tooDeep: `would pass the limit of ${count(limits.depth)} levels of nesting`,
  tooManyMasks: `would pass the limit of ${limits.maskDepth} nested masks; use rectMask2D`,
  tooManyEffects: `would pass the limit of ${limits.effects} effects on a node`,
  tooManyTypefaces: `would pass the limit of ${limits.typefaces} typefaces in a font`,
  textTooLong: `is longer than the limit of ${count(limits.textLength)} characters`,
  fileTooLarge: `is larger than the limit of ${limits.fileBytes / 2 ** 20} MB`,
  imageTooLarge: 'is wider or taller than the largest texture on this device',
  spriteRect: 'has a rect that is empty or reaches outside its image',
  spriteBorder: 'has a border or trim that is negative or does not fit it',
  webFont: 'is a WOFF, WOFF2, CFF2 or bitmap font, which only a browser draws; convert it to TTF',
  badFont: 'is damaged, or is not a TTF, OTF, WOFF or WOFF2 font',
  tooMuchGeometry: 'was not drawn: the visible graphics need more quads than this device holds',
  badVertex: 'was not drawn: its mesh has a vertex that is missing or is not at a finite place',
  notDefined: 'names a custom graphic, effect or layout group that is not defined',
  atlasFull: 'lacks glyphs: the visible text needs more atlas pages than there are',
  nestedFrame: 'cannot be called during a frame',
  badMatrix: 'must be 16 finite numbers, column by column, that do not flatten space',
  noMaterial: 'names a material that is not defined, and is drawn without it',
  badUniform: 'is not a uniform of the material, or has another size',
  tooManyLayers: `is drawn without its layer: the visible layers would pass the limit of ${count(limits.layerPixels)} pixels`,
  shader: 'could not be compiled by this device',
  inCustom: 'must wait until the custom graphic, effect or layout group has returned',
  notInBuild: "is not in tenter/core; import createUI from 'tenter'",
};
