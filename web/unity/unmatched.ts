/** Reports the saved settings of uGUI and TextMeshPro that Tenter has no equivalent for. */
import type { Importing, NodeConversion } from './conversion.js';
import type { GameObject, Part } from './hierarchy.js';
import type { Field, UnityObject } from './objects.js';
import type { NoteKind } from './report.js';
import type { ClassName } from './scripts.js';

/** Whether a field that exists asks for something else than what Tenter does. */
type Differs = (field: Field, component: UnityObject) => unknown;

type Setting = [field: string, differs: Differs, kind: NoteKind, message: string];

const on: Differs = (field) => field.flag();
const off: Differs = (field) => !field.flag(true);
const given: Differs = (field) => field.fileId;
const not =
  (usual: number): Differs =>
  (field) =>
    Math.abs(field.number(usual) - usual) > 1e-4;

const leftOut = (field: string, differs: Differs, name: string): Setting => [
  field,
  differs,
  'setting',
  `${name} was left out`,
];

const behaves = (field: string, differs: Differs, message: string): Setting => [
  field,
  differs,
  'behavior',
  message,
];

const whenAutoSized: Differs = (field, label) =>
  field.flag() && label.get('m_enableAutoSizing').flag();

const kerning = 'text is kerned, though kerning was switched off';

/** Each feature is four letters as a number, and a list of them is written as hex bytes. */
const lacksKerning: Differs = ({ text }) => !text.includes('6e72656b');

const dropdown = [
  behaves('m_MultiSelect', on, 'a dropdown takes one choice, not several'),
  behaves('m_Placeholder', given, "a dropdown's placeholder is not linked to it"),
  behaves(
    'm_AlphaFadeSpeed',
    (field) => field.number() > 0.15,
    "a dropdown's list opens with no fade",
  ),
];

const inputField = [
  behaves('m_HideSoftKeyboard', on, "an input field shows the phone's keyboard all the same"),
];

const settings: Partial<Record<ClassName, Setting[]>> = {
  Canvas: [leftOut('m_TargetDisplay', on, "a canvas's Target Display")],
  GraphicRaycaster: [
    behaves('m_BlockingObjects', on, 'Blocking Objects was left out; set ui.rayBlocker'),
  ],
  Image: [leftOut('m_UseSpriteMesh', on, 'Use Sprite Mesh')],
  LayoutElement: ['m_MaxWidth', 'm_MaxHeight'].map((key) =>
    leftOut(key, (field) => field.number(-1) >= 0, "a LayoutElement's maximum size"),
  ),
  Text: [leftOut('m_FontData.m_AlignByGeometry', on, 'Align By Geometry')],
  TextMeshProUGUI: [
    leftOut('m_overrideHtmlColors', on, 'Override Tags'),
    leftOut('m_tintAllSprites', on, 'Tint All Sprites'),
    leftOut('m_charWidthMaxAdj', whenAutoSized, "Auto Size's narrowing of characters"),
    leftOut('m_lineSpacingMax', whenAutoSized, "Auto Size's tightening of lines"),
    leftOut('m_linkedTextComponent', given, 'the link to the text that takes the overflow'),
    leftOut('m_wordWrappingRatios', not(0.4), "justified text's share of space between letters"),
    leftOut('m_pageToDisplay', not(1), 'the page to display'),
    leftOut('m_geometrySortingOrder', on, 'the reversed order of overlapping characters'),
    leftOut(
      'm_fontWeight',
      (field) => ![400, 700].includes(field.number(400)),
      'a font weight other than regular or bold',
    ),
    [
      'm_ActiveFontFeatures',
      (field, label) => lacksKerning(field, label) && !label.get('m_enableKerning').flag(),
      'setting',
      kerning,
    ],
    [
      'm_enableKerning',
      (field, label) => off(field, label) && !label.has('m_ActiveFontFeatures'),
      'setting',
      kerning,
    ],
  ],
  Dropdown: dropdown,
  TMP_Dropdown: dropdown,
  InputField: inputField,
  TMP_InputField: [
    ...inputField,
    behaves('m_VerticalScrollbar', given, "an input field's scrollbar is not linked to it"),
    behaves('m_LineLimit', on, "an input field's line limit was left out"),
    behaves('m_InputValidator', given, "an input field's validator was left out"),
    behaves('m_RegexValue', ({ text }) => text, "an input field's regular expression was left out"),
    behaves('m_ScrollSensitivity', not(1), "an input field's scroll sensitivity was left out"),
    behaves('m_OnFocusSelectAll', off, 'an input field selects all when keys or code focus it'),
    behaves('m_ResetOnDeActivation', off, 'an input field forgets its caret when editing ends'),
    behaves(
      'm_KeepTextSelectionVisible',
      on,
      'an input field hides its selection when editing ends',
    ),
    behaves('m_RestoreOriginalTextOnEscape', off, "Escape restores an input field's text"),
    behaves('m_isRichTextEditingAllowed', on, 'an input field shows typed tags as they are'),
  ],
};

export function noteUnmatched(at: NodeConversion, { object, className }: Part): void {
  for (const [name, differs, kind, message] of (className && settings[className]) || []) {
    const field = object.get(name);
    if (field.exists && differs(field, object)) at.note(kind, message);
  }
}

/** An EventSystem is seldom inside a canvas, so its settings go in the reports of those they affect. */
export function noteEventSystems(importing: Importing, at: GameObject): void {
  const { paths, note } = importing;
  const system = at.part('EventSystem')?.object;
  const first = paths.ownerOf(system?.get('m_FirstSelected').object);
  if (first && paths.rootOf(first))
    note(first, 'behavior', 'the EventSystem selects this first; call ui.select after loading');
  for (const canvas of system?.get('m_sendNavigationEvents').flag(true) === false
    ? paths.canvases
    : [])
    note(canvas, 'behavior', 'keys move the selection, though the EventSystem forbade it');
  for (const child of at.children) noteEventSystems(importing, child);
}
