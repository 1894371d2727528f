/** Every event that a node can receive. docs/input.md says when. */
export const events = [
  'pointerEnter',
  'pointerExit',
  'pointerDown',
  'pointerUp',
  'pointerClick',
  'initializePotentialDrag',
  'beginDrag',
  'drag',
  'endDrag',
  'drop',
  'scroll',
  'select',
  'deselect',
  'move',
  'submit',
  'cancel',
  'click',
  'valueChanged',
  'ready',
  'bindItem',
  'animationEvent',
  'endEdit',
  'linkClick',
  'itemBound',
  'startReached',
  'endReached',
  'pointerMove',
  'longPress',
  'pinch',
] as const;

const curves = ['Quad', 'Cubic', 'Sine', 'Back', 'Elastic', 'Bounce'] as const;

/** After linear, each curve has its three forms in a row. */
export const easings = [
  'linear',
  ...curves.flatMap((curve) => [`in${curve}`, `out${curve}`, `inOut${curve}`] as const),
] as const;
