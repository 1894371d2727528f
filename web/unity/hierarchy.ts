/** The game objects of an expanded file, and which of them become scenes. */
import { errors, limits } from '../../properties/limits.js';
import { TenterError } from '../core/errors.js';
import { emptyObject, type UnityObject } from './objects.js';
import { baseClassOf, type ClassName, classOf } from './scripts.js';
import { classIds } from './unity-file.js';

export interface Part {
  object: UnityObject;
  /** The uGUI class that it is or extends. */
  className: ClassName | undefined;
  /** It is not itself of a uGUI class. */
  isForeign: boolean;
}

function partOf(object: UnityObject): Part {
  const known = classOf(object);
  return { object, className: known ?? baseClassOf(object), isForeign: !known };
}

export const isEnabled = ({ object }: Part): boolean => object.get('m_Enabled').flag(true);

export class GameObject {
  readonly name: string;
  /** Its components, but for the transform. */
  readonly parts: Part[];
  readonly children: GameObject[];
  /** It has a RectTransform, or a descendant does. */
  readonly holdsUI: boolean;

  constructor(
    readonly transform: UnityObject,
    public parent?: GameObject,
    depth = 1,
  ) {
    this.name = transform.gameObject?.get('m_Name').text ?? '';
    if (depth >= limits.depth) throw new TenterError(`${this.name} ${errors.tooDeep}`);
    const components = transform.gameObject?.components ?? [];
    this.parts = components.filter((component) => component !== transform).map(partOf);
    this.children = transform.children.map((child) => new GameObject(child, this, depth + 1));
    this.holdsUI = this.hasRect || this.children.some((child) => child.holdsUI);
  }

  get hasRect(): boolean {
    return this.transform.classId === classIds.rectTransform;
  }

  get isActive(): boolean {
    return this.transform.gameObject?.get('m_IsActive').flag(true) ?? true;
  }

  /** From the file's root down to itself. */
  get lineage(): GameObject[] {
    const lineage: GameObject[] = [];
    for (let each: GameObject | undefined = this; each; each = each.parent) lineage.push(each);
    return lineage.reverse();
  }

  get path(): string {
    return this.lineage.map(({ name }) => name).join('/');
  }

  part(className: ClassName): Part | undefined {
    return this.parts.find((part) => part.className === className);
  }

  /** The children that become nodes. */
  get nodeChildren(): GameObject[] {
    return this.children.filter((child) => child.holdsUI);
  }

  /** Whether it or a descendant passes. */
  some(test: (object: GameObject) => boolean): boolean {
    return test(this) || this.children.some((child) => child.some(test));
  }
}

export const renderModes = { overlay: 0, camera: 1, world: 2 };

export const renderModeOf = (root: GameObject): number =>
  root.part('Canvas')?.object.get('m_RenderMode').number() ?? renderModes.overlay;

/** Unity saves a nested canvas as world space, so that is what one made into a prefab says. */
function wasNested(root: GameObject): boolean {
  const isShrunk = Math.abs(root.transform.get('m_LocalScale.x').number(1)) < 1;
  return renderModeOf(root) === renderModes.world && !root.part('CanvasScaler') && !isShrunk;
}

/** The canvas that a prefab with none of its own is given. */
function canvasAround(content: GameObject): GameObject {
  const canvas = new GameObject(emptyObject('Canvas', classIds.rectTransform));
  canvas.children.push(content);
  content.parent = canvas;
  return canvas;
}

const canvasesIn = (object: GameObject): GameObject[] =>
  object.part('Canvas') ? [object] : object.children.flatMap(canvasesIn);

/** Whether some rectangle has no canvas above it. */
const needsCanvas = (object: GameObject): boolean =>
  !object.part('Canvas') && (object.hasRect || object.children.some(needsCanvas));

export function rootCanvases(roots: GameObject[], isPrefab: boolean): GameObject[] {
  return roots.flatMap((root) => {
    const canvases = canvasesIn(root);
    const isContent = isPrefab && (needsCanvas(root) || canvases.some(wasNested));
    return isContent ? canvasAround(root) : canvases;
  });
}
