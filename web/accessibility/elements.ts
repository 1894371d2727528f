/** The element that stands for each role, and its attributes. */
import { password } from '../controls/field.js';
import { flags as bits, type Details, type Role } from './records.js';

type Attributes = Record<string, string | number | boolean | undefined>;

/** No style sheet of the page's has a rule for it. */
export const plainTag = 'tenter-part';

const namedByContent: Role[] = [
  'text',
  'button',
  'link',
  'heading',
  'checkbox',
  'radio',
  'option',
  'switch',
];

const stateOf: Partial<Record<Role, string>> = {
  checkbox: 'aria-checked',
  radio: 'aria-checked',
  switch: 'aria-checked',
  option: 'aria-selected',
  combobox: 'aria-expanded',
  dialog: 'aria-modal',
};

const isRange = (role: Role): boolean => role === 'slider' || role === 'scrollbar';

/** A slider is no real range input, since Chromium lets one disturb the touches beneath it. */
export function tagOf({ role, flags }: Details): string {
  if (role !== 'field') return plainTag;
  return flags & bits.vertical ? 'textarea' : 'input';
}

/** Controls lie over texts and views, and an open list over them all. */
function pointerStyle({ role, flags }: Details, isExplored: boolean): string {
  if (!(flags & bits.operable) || role === 'group') return isExplored ? 'pointer-events:auto' : '';
  return `pointer-events:auto;z-index:${role === 'option' ? 2 : 1}`;
}

/** With `isExplored`, what cannot be operated takes the pointer too. */
export function createElement(
  details: Details,
  isContainer: boolean,
  isExplored: boolean,
): HTMLElement {
  const tag = tagOf(details);
  const element = document.createElement(tag);
  const reset = tag === plainTag ? '' : 'all:unset;box-sizing:border-box;';
  // `contain: strict` does the same, but its paint containment costs Chromium a kilobyte an element.
  const leaf = `contain:size layout;overflow:clip;${pointerStyle(details, isExplored)}`;
  element.style.cssText = `${reset}position:absolute;${isContainer ? '' : leaf}`;
  return element;
}

function rangeAttributes({ role, flags, value, range: [now, min, max] }: Details): Attributes {
  return {
    'aria-valuenow': now,
    'aria-valuemin': min,
    'aria-valuemax': max,
    'aria-valuetext': value || undefined,
    'aria-orientation': isRange(role)
      ? flags & bits.vertical
        ? 'vertical'
        : 'horizontal'
      : undefined,
  };
}

function attributesOf(details: Details): Attributes {
  const { role, flags, name, description, range } = details;
  const isNative = role === 'field';
  const state = stateOf[role];
  const isDisabled = flags & bits.disabled ? true : undefined;
  return {
    role: isNative || role === 'text' ? undefined : role,
    tabindex: flags & bits.operable ? -1 : undefined,
    'aria-label': (!namedByContent.includes(role) && name) || undefined,
    'aria-description': description || undefined,
    'aria-live': [undefined, 'polite', 'assertive'][flags & bits.live],
    [isNative ? 'disabled' : 'aria-disabled']: isDisabled,
    ...(state && { [state]: !!(flags & bits.on) }),
    ...(role === 'heading' && { 'aria-level': 2 }),
    ...((isRange(role) || role === 'progressbar') && rangeAttributes(details)),
    ...(role === 'field' && {
      type: flags & bits.vertical ? undefined : range[1] === password ? 'password' : 'text',
      readonly: flags & bits.on ? '' : undefined,
      dir: 'auto',
    }),
  };
}

/** Writes only those that differ. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** A link's id, or what a field's element holds while it is not being edited. */
export const restingValue = ({ role, value, range: [length = 0, inputType] }: Details): string =>
  role === 'field' && inputType === password ? '•'.repeat(length) : value;

function setText(element: HTMLElement, text: string): void {
  const node = element.firstChild as Text | null;
  if (!node) element.append(text);
  else if (node.data !== text) node.data = text;
}

export function writeDetails(element: HTMLElement, details: Details): void {
  setAttributes(element, attributesOf(details));
  if (namedByContent.includes(details.role)) setText(element, details.name);
  if (details.role === 'combobox') setText(element, details.value);
}
