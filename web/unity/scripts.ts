/** Tells which uGUI class a component is. */
import type { Field, UnityObject } from './objects.js';
import { classIds } from './unity-file.js';

/** Each class's GUID as part of a package, and its id inside the DLL of older versions. */
const scripts = {
  Image: ['fe87c0e1cc204ed48ad3b37840f39efc', -765806418],
  RawImage: ['1344c3c82d62a2a41a3576d8abb8e3ea', -98529514],
  Text: ['5f7201a12d95ffc409449d95f23cf332', 708705254],
  TextMeshProUGUI: ['f4688fdb7df04437aeb418b961361dc5', 1453722849],
  RaycastReceiver: ['9353b7d498b954a06ae1228982925d0b'],
  Shadow: ['cfabb0440166ab443bba8876756fdfa9', 1573420865],
  Outline: ['e19747de3f5aca642ab2be37e372fb86', -900027084],
  PositionAsUV1: ['020ee4c1798a3d243a4b8cbfee6cac2d', 1849938685],
  Mask: ['31a19414c41e5ae4aae2af33fee712f6', -1200242548],
  RectMask2D: ['3312d7739989d2b4e91e6319e9a96d76', -146154839],
  CanvasScaler: ['0cd44c1031e13a943bb63640046fad76', 1980459831],
  SafeArea: ['a6db4464bd7104c4dbef4aa949a06e0a'],
  LayoutElement: ['306cc8c2b49d7114eaa3623786fc2126', 1679637790],
  HorizontalLayoutGroup: ['30649d3a9faa99c48a7b1166b86bf2a0', -405508275],
  VerticalLayoutGroup: ['59f8146938fff824cb5fd77236b75775', 1297475563],
  GridLayoutGroup: ['8a8695521f0d02e499659fee002a26c2', -2095666955],
  ContentSizeFitter: ['3245ec927659c4140ac4f8d17403cc18', 1741964061],
  AspectRatioFitter: ['86710e43de46f6f4bac7c8e50813a599', -1254083943],
  Selectable: ['7a98125502f715b4b83cfb77b434e436', -234403039],
  Button: ['4e29b1a8efbd4b44bb3f3716e73f07ff', 1392445389],
  Toggle: ['9085046f02f69544eb97fd06b6048fe2', 2109663825],
  ToggleGroup: ['2fafe2cfe61f6974895a912c3755e8f1', -1184210157],
  Slider: ['67db9e8f0e2ae9c40bc1e2b64352a6b4', -113659843],
  Scrollbar: ['2a4db7a114972834c8e4117be1d82ba3', -2061169968],
  ScrollRect: ['1aa08ab6e0800fa44ae55d278d1423e3', 1367256648],
  Dropdown: ['0d0b652f32a2cc243917e4028fa0f046', 853051423],
  TMP_Dropdown: ['7b743370ac3e4ec2a1668f5455a8ef8a', 1148083418],
  InputField: ['d199490a83bb2b844b9695cbf13b01ef', 575553740],
  TMP_InputField: ['2da0c512f12947e489f739169773d7ca', -1620774994],
  EventTrigger: ['d0b148fe25e99eb48b9724523833bab1', -1862395651],
  GraphicRaycaster: ['dc42784cf147c0c48a680349fa168899', 1301386320],
  EventSystem: ['76c392e42b5098c458856cdf6ecaaaa1', -619905303],
  StandaloneInputModule: ['4f231c4fb786f3946a6b90b886c48677', 1077351063],
  TouchInputModule: ['2d49b7c1bcd2e07499844da127be038d', 1997211142],
  TextMeshPro: ['9541d86e2fd84c1d9990edf0852d74ab', -806885394],
  TMP_SubMeshUI: ['058cba836c1846c3aa1c5fd2e28aea77', 1908110080],
  TMP_SelectionCaret: ['ca819640f53b48919bf7774744f7f15e', 1399189036],
} as const;

export type ClassName = keyof typeof scripts | 'Canvas' | 'CanvasGroup' | 'CanvasRenderer';

const dlls = [
  'f5f67c52d1564df4a8936ccd202a3bd8',
  'f70555f144d8491a825f0804e09c671c',
  '89f0137620f6af44b9ba852b4190e64e',
];

const byId = new Map(
  Object.entries(scripts).flatMap(([name, ids]) => ids.map((id) => [`${id}`, name as ClassName])),
);

const native = new Map<number, ClassName>([
  [classIds.canvas, 'Canvas'],
  [classIds.canvasGroup, 'CanvasGroup'],
  [classIds.canvasRenderer, 'CanvasRenderer'],
]);

export function classOfScript({ asset }: Field): ClassName | undefined {
  const { guid = '', fileId = '' } = asset ?? {};
  return byId.get(dlls.includes(guid) ? fileId : guid);
}

/** Undefined for a project's own script, and for anything else that is not uGUI's. */
export function classOf(component: UnityObject): ClassName | undefined {
  if (component.classId !== classIds.script) return native.get(component.classId);
  return classOfScript(component.get('m_Script'));
}

/** A subclass saves the fields of its base. The more derived come first. */
const signatures: [ClassName, ...string[]][] = [
  ['TextMeshProUGUI', 'm_text', 'm_fontAsset', 'm_baseMaterial'],
  ['Text', 'm_Text', 'm_FontData'],
  ['Image', 'm_Sprite', 'm_FillMethod'],
  ['RawImage', 'm_Texture', 'm_UVRect'],
  ['Button', 'm_Navigation', 'm_OnClick'],
  ['Toggle', 'm_Navigation', 'm_IsOn'],
  ['Slider', 'm_Navigation', 'm_FillRect'],
  ['Scrollbar', 'm_Navigation', 'm_NumberOfSteps'],
  ['Dropdown', 'm_Navigation', 'm_CaptionText'],
  ['TMP_InputField', 'm_Navigation', 'm_TextViewport'],
  ['InputField', 'm_Navigation', 'm_TextComponent'],
  ['Selectable', 'm_Navigation', 'm_Transition'],
  ['ScrollRect', 'm_Content', 'm_MovementType'],
  ['GridLayoutGroup', 'm_CellSize', 'm_StartCorner'],
  ['LayoutElement', 'm_IgnoreLayout', 'm_FlexibleWidth'],
  ['ContentSizeFitter', 'm_HorizontalFit', 'm_VerticalFit'],
  ['AspectRatioFitter', 'm_AspectMode', 'm_AspectRatio'],
  ['CanvasScaler', 'm_UiScaleMode', 'm_ReferenceResolution'],
  ['ToggleGroup', 'm_AllowSwitchOff'],
  ['Mask', 'm_ShowMaskGraphic'],
  ['GraphicRaycaster', 'm_IgnoreReversedGraphics'],
  ['RaycastReceiver', 'm_RaycastTarget', 'm_OnCullStateChanged'],
];

/** The uGUI class that a project's script extends. A graphic of its own only catches the pointer. */
export const baseClassOf = (script: UnityObject): ClassName | undefined =>
  signatures.find(([, ...keys]) => keys.every((key) => script.has(key)))?.[0];
