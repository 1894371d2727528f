// The saved fields of uGUI and TextMeshPro that change nothing in an import, by the reason.
export const inertFields = {
  "they are the editor's bookkeeping": `m_ObjectHideFlags m_EditorHideFlags m_Name serializedVersion
    m_EditorClassIdentifier m_CorrespondingSourceObject m_PrefabInstance m_PrefabAsset
    m_PrefabParentObject m_PrefabInternal m_PresetInfoIsWorld m_hasFontAssetChanged
    checkPaddingRequired m_colorMode m_isUsingLegacyAnimationComponent isAlert`,
  'they repeat another field, which is carried or reported': `TextMeshProUGUI.m_Color m_fontColor32
    m_faceColor m_fontSizeBase m_fontMaterial m_fontMaterials m_fontSharedMaterials m_baseMaterial
    parentLinkedComponent m_GlobalPointSize m_GlobalFontAsset m_VerticalScrollbarEventHandler
    m_LayoutGroup m_BlockingMask`,
  "they only tune Unity's speed or precision": `m_CullTransparentMesh m_enableExtraPadding
    m_IsTextObjectScaleStatic m_VertexBufferAutoSizeReduction m_SortingBucketNormalizedSize
    m_VertexColorAlwaysGammaSpace m_UpdateRectTransformForStandalone`,
  'they count only with a material, which is reported': `m_horizontalMapping m_verticalMapping
    m_uvLineOffset m_maskOffset m_AdditionalShaderChannelsFlag`,
  'they count only outside a canvas, or once a script acts': `m_isOrthographic m_isCullingEnabled
    m_isVolumetricText m_useMaxVisibleDescender m_ReceivesEvents`,
  'a field clips and scrolls its own text, and never reads it as tags':
    'm_TextViewport TMP_InputField.m_RichText',
  'the app gives the camera': 'm_Camera',
  'the browser decides': `m_EmojiFallbackSupport m_HideMobileInput m_DragThreshold
    EventSystem.m_Enabled StandaloneInputModule.m_Enabled TouchInputModule.m_Enabled
    m_ForceModuleActive m_HorizontalAxis m_VerticalAxis m_SubmitButton m_CancelButton
    m_InputActionsPerSecond m_RepeatDelay`,
};
