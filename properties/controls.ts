import {
  atLeast,
  type Component,
  choice,
  color,
  type Dirt,
  enumeration,
  flag,
  integer,
  number,
  type Properties,
  type Property,
  reference,
  request,
  unit,
} from './declaration.ts';

export const syncs: Dirt[] = ['control'];

export const gray = (level: number, alpha = 255) =>
  [level / 255, level / 255, level / 255, alpha / 255] as const;

const swapped = (state: string): Property => ({
  type: 'sprite',
  dirties: syncs,
  doc: `Shown by the target image while ${state}.`,
});

const scale = (state: string, initial: number) =>
  number(initial, syncs, `Multiplies the node's scale while ${state}.`);

const neighbour = (side: string) =>
  reference([], `The control to select on a move ${side}, when navigation.mode is explicit.`);

/** Every component of the selectable family starts with these. */
export const selectableProperties: Properties = {
  interactable: flag(true, syncs, 'False disables the control.'),
  transition: choice(
    enumeration('Transition', 'none', 'colorTint', 'spriteSwap', 'tween', 'animation'),
    'colorTint',
    syncs,
    "How hover, press and the other states show: by colors, by spriteState, by colors and scales (tween), or by triggers of the node's animator.",
  ),
  targetGraphic: reference(
    syncs,
    "The node whose graphic shows the state. By default, the control's own.",
  ),
  focusColor: color(
    [0.1, 0.45, 1, 1],
    [],
    'The colour of the focus ring, which shows for keys and gamepads.',
  ),
  'colors.normalColor': color(gray(255), syncs, 'The tint at rest.'),
  'colors.highlightedColor': color(gray(245), syncs, 'The tint under a pointer.'),
  'colors.pressedColor': color(gray(200), syncs, 'The tint while pressed.'),
  'colors.selectedColor': color(gray(245), syncs, 'The tint while selected.'),
  'colors.disabledColor': color(gray(200, 128), syncs, 'The tint while not interactable.'),
  'colors.colorMultiplier': { ...number(1, syncs, 'Multiplies every tint.'), range: [0, 8] },
  'colors.fadeDuration': { ...number(0.1, [], 'Seconds that a change takes.'), clamp: atLeast(0) },
  'spriteState.highlightedSprite': swapped('under a pointer'),
  'spriteState.pressedSprite': swapped('pressed'),
  'spriteState.selectedSprite': swapped('selected'),
  'spriteState.disabledSprite': swapped('not interactable'),
  'scales.highlightedScale': scale('under a pointer', 1.05),
  'scales.pressedScale': scale('pressed', 0.95),
  'scales.selectedScale': scale('selected', 1),
  'scales.disabledScale': scale('not interactable', 1),
  'navigation.mode': choice(
    enumeration('NavigationMode', 'none', 'horizontal', 'vertical', 'automatic', 'explicit'),
    'automatic',
    [],
    'How arrow keys find the next control. With none, a click does not select this one either.',
  ),
  'navigation.wrapAround': flag(
    false,
    [],
    'Moves from the last control to the first, when navigation.mode is horizontal or vertical.',
  ),
  'navigation.selectOnLeft': neighbour('left'),
  'navigation.selectOnRight': neighbour('right'),
  'navigation.selectOnUp': neighbour('up'),
  'navigation.selectOnDown': neighbour('down'),
};

export const selectableState = ['TnSelectableState state'];

export const control = (key: string, doc: string, more: Partial<Component> = {}): Component => ({
  key,
  doc,
  family: 'selectable',
  computed: 'SelectableComputed',
  properties: {},
  ...more,
});

export const selectable: Component = {
  ...control('selectable', 'A control that shows hover, press and selection, and has no action.'),
  struct: 'PlainSelectable',
};

export const button = control('button', 'Sends click when it is clicked or submitted.', {
  properties: {
    onClick: {
      type: 'strings',
      dirties: [],
      doc: 'Not a callback: names that are passed to click listeners, for your code to act on.',
    },
    onClickDetails: {
      type: 'json',
      dirties: [],
      doc: "The Unity importer saves each onClick name's { target, argument } here, for your code.",
    },
  },
});

export const toggle = control(
  'toggle',
  'A checkbox, or in a toggleGroup a radio button. It sends valueChanged.',
  {
    state: ['bool was_on', 'float check_alpha', 'TnNodeId faded', 'TnNodeId joined'],
    properties: {
      isOn: flag(false, syncs, 'Its value.'),
      group: reference(syncs, 'The node with the toggleGroup that it belongs to.'),
      graphic: reference(syncs, 'The node whose graphic shows only while it is on.'),
      toggleTransition: choice(
        enumeration('ToggleTransition', 'none', 'fade'),
        'fade',
        [],
        'Whether that graphic fades.',
      ),
    },
  },
);

export const toggleGroup: Component = {
  key: 'toggleGroup',
  doc: 'Makes radio buttons: at most one of the toggles that name it as their group is on.',
  state: ['TnNodeId on', 'bool has_waited'],
  properties: { allowSwitchOff: flag(false, syncs, 'Whether all may be off.') },
};

const direction = choice(
  enumeration('SlideDirection', 'leftToRight', 'rightToLeft', 'bottomToTop', 'topToBottom'),
  'leftToRight',
  syncs,
  'The direction in which the value grows.',
);

const handleRect = reference(
  syncs,
  "The handle's node. The control sets its anchors, to move it across its parent.",
);

export const slider = control('slider', 'Picks a number from a range, and sends valueChanged.', {
  state: ['double old_value', 'double grab', 'TnNodeId driven[2]'],
  properties: {
    fillRect: reference(
      syncs,
      'The node that shows the filled part. The slider sets its anchors, or the fillAmount of a filled image.',
    ),
    handleRect,
    direction,
    minValue: number(0, syncs, 'The minimum value.'),
    maxValue: number(1, syncs, 'The maximum value.'),
    wholeNumbers: flag(false, syncs, 'Rounds the value.'),
    value: number(0, syncs, 'Its value.'),
    normalizedValue: request(
      number(0, syncs, 'Its value as a fraction of the range, from 0 to 1.'),
    ),
  },
});

export const scrollbar = control(
  'scrollbar',
  'A draggable handle in a track. It sends valueChanged.',
  {
    state: [
      'double old_value',
      'double grab',
      'TnNodeId driven',
      'TnNodeId owner',
      'double owner_value',
    ],
    properties: {
      handleRect,
      direction,
      value: number(0, syncs, 'Where the handle is, from 0 to 1.'),
      size: {
        ...number(0.2, syncs, "The handle's length, as a fraction of the track."),
        clamp: unit,
      },
      numberOfSteps: {
        ...integer(0, syncs, 'How many positions the handle snaps to, or 0 for none.'),
        range: [0, 1e6],
      },
    },
  },
);

export const dropdown = control('dropdown', 'Picks from a list, and sends valueChanged.', {
  computed: 'DropdownComputed',
  state: ['int32_t old_value', 'uint32_t listed_options', 'TnNodeId list', 'TnNodeId blocker'],
  properties: {
    template: reference([], 'An inactive child that is copied to make the list.'),
    captionText: reference(syncs, 'The node whose text shows the chosen option.'),
    itemText: reference(
      [],
      "The node in the template that shows an option's text. It must be inside a toggle.",
    ),
    options: { type: 'strings', dirties: syncs, doc: 'The options.' },
    optionImages: {
      type: 'strings',
      dirties: syncs,
      doc: "The name of each option's sprite, or ''.",
    },
    captionImage: reference(syncs, "The node whose image shows the chosen option's sprite."),
    itemImage: reference([], "The image in the template's item that shows an option's sprite."),
    value: integer(0, syncs, 'The index of the chosen option.'),
  },
});

export const focusScope: Component = {
  key: 'focusScope',
  doc: 'Traps the focus among its descendants while it is active, as in a modal dialog.',
  state: ['uint32_t opening', 'TnNodeId before', 'TnLostPlace lost'],
  dirties: syncs,
  properties: {},
};

export const gestures: Component = {
  key: 'gestures',
  doc: 'Sets when a press on this node becomes a drag or a longPress.',
  properties: {
    dragThreshold: {
      ...number(10, [], 'How many CSS pixels a pointer must move to start a drag.'),
      range: [0, 1e4],
    },
    holdToDrag: choice(
      enumeration('HoldToDrag', 'none', 'touch', 'always'),
      'none',
      [],
      'Which pointers must hold still before they drag. One that moves sooner drags an ancestor, such as a scroll view.',
    ),
    holdDuration: {
      ...number(0.5, [], 'Seconds to hold still, for longPress and holdToDrag.'),
      range: [0, 3600],
    },
  },
};

export const cursor: Component = {
  key: 'cursor',
  doc: 'Sets the mouse cursor over the node and its descendants.',
  properties: {
    style: choice(
      enumeration(
        'CursorStyle',
        ...['default', 'pointer', 'notAllowed', 'grab', 'grabbing', 'move', 'text', 'crosshair'],
        ...['help', 'wait', 'ewResize', 'nsResize', 'none'],
      ),
      'default',
      [],
      'The CSS cursor of that name. grab turns to grabbing while pressed.',
    ),
  },
};
