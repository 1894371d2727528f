/** A game object's name, rectangle and pose. */
import type { Json, NodeConversion } from './conversion.js';
import { convertFields } from './fields.js';
import { type GameObject, renderModeOf, renderModes } from './hierarchy.js';
import { numbersIn } from './values.js';

/** A quaternion saved in 32 bits is good for about this many places of a degree. */
const degrees = (radians: number): number => Number(((radians * 180) / Math.PI).toFixed(4));

/** Unity turns about z, then x, then y. */
export function eulerAngles(saved: number[]): [x: number, y: number, z: number] {
  const length = Math.hypot(...saved) || 1;
  const [x = 0, y = 0, z = 0, w = 1] = saved.map((part) => part / length);
  const sine = 2 * (w * x - y * z);
  if (Math.abs(sine) > 1 - 1e-7) {
    return [
      Math.sign(sine) * 90,
      degrees(Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z))),
      0,
    ];
  }
  return [
    degrees(Math.asin(sine)),
    degrees(Math.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y))),
    degrees(Math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z))),
  ];
}

/** A plain Transform is a point, placed from its parent's pivot. */
function pointAt({ transform, parent }: GameObject): Json {
  const anchor = parent?.hasRect ? parent.transform.get('m_Pivot') : undefined;
  const anchoredPosition = transform.get('m_LocalPosition');
  return { anchorMin: anchor, anchorMax: anchor, anchoredPosition, sizeDelta: [0, 0] };
}

export function convertTransform(at: NodeConversion): Json {
  const { gameObject, scene } = at;
  const { name, transform } = gameObject;
  const isRoot = gameObject === scene.root;
  const active = (isRoot ? gameObject.lineage : [gameObject]).every((each) => each.isActive);
  const renderMode = renderModeOf(scene.root);
  // The display drives the rectangle of any other root, and Unity saves it as zeros.
  if (isRoot && renderMode !== renderModes.world)
    return convertFields(at, 'node', undefined, { name, active });

  const quaternion = numbersIn(transform.get('m_LocalRotation'), 'xyzw', [0, 0, 0, 1]);
  const [x, y, rotation] = eulerAngles(quaternion);
  const json = convertFields(at, 'node', transform, {
    name,
    active,
    rotation,
    ...(!gameObject.hasRect && pointAt(gameObject)),
  });
  // Unity's z points away from the viewer. An overlay has no depth.
  const z = renderMode === renderModes.overlay ? 0 : -transform.get('m_LocalPosition.z').number();
  const transform3D = convertFields(at, 'transform3D', undefined, {
    z,
    rotationX: -x,
    rotationY: -y,
  });
  return Object.keys(transform3D).length ? { ...json, transform3D } : json;
}
