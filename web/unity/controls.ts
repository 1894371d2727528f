/** Where the saved form of a control departs from its public names. */
import { type Call, callsOf } from './calls.js';
import type { Json, NodeConversion } from './conversion.js';
import { without } from './fields.js';
import { Field, type UnityObject } from './objects.js';
import { classIds } from './unity-file.js';
import { numbersIn } from './values.js';

const transitions = { tint: 1, spriteSwap: 2, animation: 3 };
const bothAxes = 3;
const explicitNavigation = 4;
const customContent = 9;

export function selectableFields(at: NodeConversion, control: UnityObject): Json {
  const transition = control.get('m_Transition').number(transitions.tint);
  const hasAnimator = at.gameObject.parts.some(
    ({ object }) => object.classId === classIds.animator,
  );
  const target = control.get('m_TargetGraphic');
  const isOwnTarget = target.object?.gameObject === control.gameObject;
  const mode = control.get('m_Navigation.m_Mode').number(bothAxes);
  return {
    // The editor can save any mix of its flags, and Explicit counts only alone.
    'navigation.mode': new Field(`${mode === explicitNavigation ? mode : mode & bothAxes}`),
    ...(transition === transitions.animation && { transition: hasAnimator ? 'animation' : 'none' }),
    targetGraphic: isOwnTarget ? undefined : target,
    // Before Unity 2019 a selected control looked highlighted.
    'colors.selectedColor': control.get('m_Colors.m_SelectedColor', 'm_Colors.m_HighlightedColor'),
    'spriteState.selectedSprite': control.get(
      'm_SpriteState.m_SelectedSprite',
      'm_SpriteState.m_HighlightedSprite',
    ),
    ...(transition !== transitions.spriteSwap && without('selectable', 'spriteState.')),
    ...(mode !== explicitNavigation && without('selectable', 'navigation.selectOn')),
  };
}

/** An object is saved as its path from the button, and left out if it is not in the canvas. */
function detailsOf(at: NodeConversion, { target, argument }: Call): Json {
  const given = argument instanceof Field ? at.pathTo(argument) : argument;
  const path = at.pathTo(target);
  return { ...(path && { target: path }), ...(given !== undefined && { argument: given }) };
}

export function buttonFields(at: NodeConversion, button: UnityObject): Json {
  const calls = callsOf(button.get('m_OnClick'));
  const hasArguments = calls.some(({ argument }) => argument !== undefined);
  return {
    ...selectableFields(at, button),
    onClick: calls.map(({ method }) => method),
    onClickDetails: hasArguments ? calls.map((call) => detailsOf(at, call)) : undefined,
  };
}

export const toggleFields = (at: NodeConversion, toggle: UnityObject): Json => ({
  ...selectableFields(at, toggle),
  graphic: toggle.get('graphic'),
  toggleTransition: toggle.get('toggleTransition'),
});

export function dropdownFields(at: NodeConversion, dropdown: UnityObject): Json {
  const options = dropdown.get('m_Options.m_Options').list;
  const images = options.map((option) => at.sprite(option.at('m_Image'), 'sprite') ?? '');
  if (
    options.some((option) =>
      numbersIn(option.at('m_Color'), 'rgba', [1, 1, 1, 1]).some((channel) => channel !== 1),
    )
  )
    at.note('setting', "the colours of a dropdown's options were left out");
  return {
    ...selectableFields(at, dropdown),
    options: options.map((option) => option.at('m_Text').text.replaceAll('\0', '')),
    optionImages: images.some(Boolean) ? images : undefined,
  };
}

/** TouchScreenKeyboardType, whose 8 was for one console. */
const keyboardTypes = [
  ...['default', 'asciiCapable', 'numbersAndPunctuation', 'url', 'numberPad', 'phonePad'],
  ...['namePhonePad', 'emailAddress', 'default', 'social', 'search', 'decimalPad', 'oneTimeCode'],
];

const isCustom = (field: UnityObject): boolean =>
  field.get('m_ContentType').number() === customContent;

export function inputFieldFields(at: NodeConversion, field: UnityObject): Json {
  const asterisk = String.fromCharCode(field.get('m_AsteriskChar').number());
  return {
    ...selectableFields(at, field),
    asteriskChar: /[*\0]/.test(asterisk) ? undefined : asterisk,
    keyboardType: keyboardTypes[field.get('m_KeyboardType').number()],
    // Any other content type sets these itself.
    ...(!isCustom(field) && {
      inputType: undefined,
      characterValidation: undefined,
      keyboardType: undefined,
    }),
  };
}

/** A name that Tenter lacks is reported. */
const textMeshProValidations = [
  'none',
  'digit',
  'integer',
  'decimal',
  'alphanumeric',
  'name',
  'regex',
  'emailAddress',
  'customValidator',
];

export function textMeshProInputFields(at: NodeConversion, field: UnityObject): Json {
  const validation = textMeshProValidations[field.get('m_CharacterValidation').number()];
  if (isCustom(field) && validation === 'digit')
    at.note('behavior', 'Digit validation became integer, which takes a minus sign');
  return {
    ...inputFieldFields(at, field),
    ...(isCustom(field) && {
      characterValidation: validation === 'digit' ? 'integer' : validation,
    }),
  };
}
