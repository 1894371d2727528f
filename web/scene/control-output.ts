/** The fields that controls work out for their parts, and which are therefore not saved. */
import type { Pointer } from '../core/exports.js';
import { keyedComponents } from './schema.js';
import type { World } from './world.js';

type Json = Record<string, unknown>;

const ofScrollbar = ['scrollbar.size', 'scrollbar.value', 'active'];

/** A control, its field that names the part, and what it writes there. */
const outputs: [string, string, string[]][] = [
  ['scrollRect', 'horizontalScrollbar', ofScrollbar],
  ['scrollRect', 'verticalScrollbar', ofScrollbar],
  ['slider', 'fillRect', ['image.fillAmount']],
  ['dropdown', 'captionText', ['text.text']],
  [
    'inputField',
    'textComponent',
    ['text.text', 'text.horizontalOverflow', 'text.verticalOverflow'],
  ],
  ['inputField', 'placeholder', ['text.enabled', 'image.enabled']],
];

/** `saved` has the description of each node. A part that is saved without its control keeps all. */
export function dropControlOutput(world: World, saved: Map<Pointer, Json>): void {
  for (const [node, json] of saved) {
    for (const [key, reference, labels] of outputs) {
      const control = json[key] as Json | undefined;
      if (!control?.[reference] || control.enabled === false) continue;
      const id = keyedComponents.get(key)?.fields.get(reference)?.id ?? 0;
      const part = saved.get(world.exports.getReference(node, id));
      for (const label of labels) {
        const [name = '', field] = label.split('.');
        if (field) delete (part?.[name] as Json | undefined)?.[field];
        else delete part?.[name];
      }
    }
  }
}
