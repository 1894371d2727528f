/** Which of Tenter's components each uGUI class becomes. */
import { canvasFields } from './canvases.js';
import {
  buttonFields,
  dropdownFields,
  inputFieldFields,
  selectableFields,
  textMeshProInputFields,
  toggleFields,
} from './controls.js';
import type { Json, NodeConversion } from './conversion.js';
import { without } from './fields.js';
import type { Part } from './hierarchy.js';
import type { UnityObject } from './objects.js';
import type { ClassName } from './scripts.js';
import { textFields, textMeshProFields } from './text.js';

/** Gives the properties that are not simply read from the fields of their own names. */
type Special = (at: NodeConversion, component: UnityObject) => Json;

const filled = 3;

const imageFields: Special = (_, image) =>
  image.get('m_Type').number() === filled
    ? {}
    : without('image', 'fillMethod', 'fillOrigin', 'fillClockwise');

/** null for a class whose work Tenter does unasked. One that is not listed is reported. */
export const conversions: Partial<
  Record<ClassName, readonly [key: string, special?: Special] | null>
> = {
  Canvas: ['canvas', canvasFields],
  CanvasScaler: ['canvasScaler'],
  CanvasGroup: ['canvasGroup'],
  SafeArea: ['safeArea'],
  LayoutElement: ['layoutElement'],
  HorizontalLayoutGroup: ['horizontalLayoutGroup'],
  VerticalLayoutGroup: ['verticalLayoutGroup'],
  GridLayoutGroup: ['gridLayoutGroup'],
  ContentSizeFitter: ['contentSizeFitter'],
  AspectRatioFitter: ['aspectRatioFitter'],
  Image: ['image', imageFields],
  RawImage: ['rawImage', (_, image) => ({ uvRect: image.get('m_UVRect') })],
  RaycastReceiver: ['image', () => ({ color: [0, 0, 0, 0], sprite: undefined, type: undefined })],
  Text: ['text', textFields],
  TextMeshProUGUI: ['text', textMeshProFields],
  Shadow: ['shadow'],
  Outline: ['outline'],
  Mask: ['mask'],
  RectMask2D: ['rectMask2D'],
  Selectable: ['selectable', selectableFields],
  Button: ['button', buttonFields],
  Toggle: ['toggle', toggleFields],
  ToggleGroup: ['toggleGroup'],
  Slider: ['slider', selectableFields],
  Scrollbar: ['scrollbar', selectableFields],
  Dropdown: ['dropdown', dropdownFields],
  TMP_Dropdown: ['dropdown', dropdownFields],
  InputField: ['inputField', inputFieldFields],
  TMP_InputField: ['inputField', textMeshProInputFields],
  ScrollRect: ['scrollRect'],
  CanvasRenderer: null,
  GraphicRaycaster: null,
  EventTrigger: null,
  EventSystem: null,
  StandaloneInputModule: null,
  TouchInputModule: null,
  TMP_SubMeshUI: null,
  TMP_SelectionCaret: null,
};

export const keyOf = ({ className }: Part): string | undefined =>
  className && conversions[className]?.[0];
