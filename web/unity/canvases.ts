/** Canvases, their raycasters and their renderers. */
import type { Json, NodeConversion } from './conversion.js';
import { convertFields } from './fields.js';
import { type GameObject, isEnabled, renderModeOf, renderModes } from './hierarchy.js';
import { UnityObject } from './objects.js';

const layersFile = 'ProjectSettings/TagManager.asset';

/** Unity's id of a layer says nothing about its order, which is that of a list in the settings. */
function sortingLayerOf(at: NodeConversion, canvas: UnityObject): number {
  const id = canvas.get('m_SortingLayerID').number() | 0;
  if (!id) return 0;
  const layers = at.attempt(() => {
    const [settings] = at.project.file(layersFile).documents;
    return settings && new UnityObject(settings).get('m_SortingLayers').list;
  });
  const ids = layers?.map((layer) => layer.at('uniqueID').number() | 0) ?? [];
  if (ids.includes(id)) return ids.indexOf(id) - ids.indexOf(0);
  at.note('setting', `sorting layer ${id} is not in ${layersFile}, and became the default`);
  return 0;
}

export function canvasFields(at: NodeConversion, canvas: UnityObject): Json {
  const { gameObject } = at;
  const isRoot = gameObject === at.scene.root;
  const mode = isRoot ? renderModeOf(gameObject) : renderModes.overlay;
  if (mode === renderModes.world) {
    at.note('setting', 'a world-space canvas shows only once the app gives a camera');
  }
  const sorts = isRoot || canvas.get('m_OverrideSorting').flag();
  return {
    ...(!isRoot && { renderMode: undefined }),
    ...(mode !== renderModes.camera && { planeDistance: undefined }),
    ...(!sorts && { sortingOrder: undefined }),
    sortingLayerID: sorts ? sortingLayerOf(at, canvas) : undefined,
    ignoreReversedGraphics: gameObject
      .part('GraphicRaycaster')
      ?.object.get('m_IgnoreReversedGraphics'),
  };
}

const expectsInput = ({ parts }: GameObject): boolean =>
  parts.some(
    (part) =>
      (part.className === 'GraphicRaycaster' && isEnabled(part)) ||
      part.className === 'ScrollRect' ||
      part.object.has('m_Navigation'),
  );

/** In Unity the pointer passes through a canvas with no raycaster, where here every canvas is hit. */
export function letPointerThrough(at: NodeConversion, node: Json): void {
  if (!at.gameObject.part('Canvas') || at.gameObject.some(expectsInput)) return;
  const off = convertFields(at, 'canvasGroup', undefined, { blocksRaycasts: false });
  node.canvasGroup = { ...(node.canvasGroup as Json), ...off };
}
