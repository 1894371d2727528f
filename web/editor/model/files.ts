/** Brings pictures and fonts into the scene. */
import type { UINode, Vector2 } from '../../index.js';
import { type List, listFor } from '../file/kinds.js';
import type { SceneStore } from '../file/store.js';
import { minus, perAxis, pointIn, sizeOf } from './frame.js';
import type { Session } from './session.js';
import { type Description, objectAt } from './source-map.js';
import { add, freeName } from './structure.js';
import { writeValue } from './values.js';

/** Before it is stored, so that a damaged file leaves nothing behind. */
async function checkFile(file: File, list: List): Promise<void> {
  try {
    if (list === 'sprites') (await createImageBitmap(file)).close();
    else await new FontFace('checked', await file.arrayBuffer()).load();
  } catch (cause) {
    throw new Error(`${file.name} is damaged, or is not what its name says.`, { cause });
  }
}

/** Gives the name that the scene knows it by. Steps with the same key are undone together. */
export async function declareFile(
  session: Session,
  store: SceneStore,
  file: File,
  key: string,
): Promise<[List, string] | undefined> {
  const list = listFor(file.name);
  if (!list)
    throw new Error(`${file.name} is not a PNG, JPEG, WebP, GIF, AVIF, TTF, OTF or WOFF file.`);
  await checkFile(file, list);
  const src = await store.addFile(file);
  await session.settled();
  const declared = () =>
    (session.editable.scene[list] ?? {}) as Record<string, { src?: string; rect?: unknown }>;
  const [known] =
    Object.entries(declared()).find(([, each]) => each.src === src && !each.rect) ?? [];
  const name =
    known ??
    freeName(file.name.replace(/\.\w+$/, '') || 'file', session.ui.world.libraries.names(list));
  session.edit(({ scene }) => Object.assign(objectAt(objectAt(scene, list), name), { src }), key);
  await session.settled();
  // A file that does not load has been taken out again.
  return Object.hasOwn(declared(), name) ? [list, name] : undefined;
}

function descriptionFor(session: Session, list: List, name: string): Description {
  if (list === 'fonts') {
    const text = { text: name, font: name, fontSize: 32, alignment: 'middleCenter' };
    return { name, sizeDelta: [320, 60], text };
  }
  const sprites = session.editable.scene.sprites as Record<string, Description> | undefined;
  return { name, image: { sprite: name, ...(sprites?.[name]?.border ? { type: 'sliced' } : {}) } };
}

/** Within an edit. It adds a node that shows the sprite or font, at a point of the display. */
export function addNodeFor(
  session: Session,
  list: List,
  name: string,
  parent: UINode,
  point?: Vector2,
): void {
  const room = sizeOf(parent);
  const [node] = add(session, [{ description: descriptionFor(session, list, name), parent }]) as [
    UINode,
  ];
  if (list === 'sprites') {
    node.image.setNativeSize();
    const native = sizeOf(node);
    const scale = Math.min(
      1,
      ...perAxis((axis) => (room[axis] > 0 ? room[axis] / native[axis] : 1)),
    );
    writeValue(
      session,
      node,
      'sizeDelta',
      perAxis((axis) => Math.round(native[axis] * scale)),
    );
  }
  if (!point || node.drivenProperties.includes('anchoredPosition')) return;
  const offset = minus(
    pointIn(parent, point),
    perAxis((axis) => room[axis] / 2),
  );
  writeValue(
    session,
    node,
    'anchoredPosition',
    offset.map((part) => Math.round(part) || 0),
  );
}
