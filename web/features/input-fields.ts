/** The members of a live inputField. web/editing takes its text from the DOM. */
import { addFeature } from '../add-feature.js';
import {
  type InputFieldComputed,
  type Owned,
  pointerOf,
  type SelectableComputed,
  selectable,
} from '../controls/computed.js';
import { readField, selectInField } from '../controls/field.js';
import { unexpected } from '../core/errors.js';

function activate(owned: Owned, member: string, activates: boolean): void {
  const { exports } = owned.node.world;
  (activates ? exports.activateField : exports.deactivateField)(pointerOf(owned, member));
  owned.node.world.changed();
}

const fieldOf = (owned: Owned, member: string) =>
  readField(owned.node.world, pointerOf(owned, member));

function place(owned: Owned, member: string, position: number, ...ends: ('anchor' | 'caret')[]) {
  const { world } = owned.node;
  const pointer = pointerOf(owned, member);
  if (!(Number.isInteger(position) && position >= 0))
    throw world.errorAt(
      pointer,
      unexpected(`inputField.${member}`, position, 'a whole number from 0'),
    );
  const field = readField(world, pointer);
  for (const end of ends) field[end] = position;
  selectInField(world, pointer, field);
  world.changed();
}

const inputField: Omit<InputFieldComputed, keyof SelectableComputed> & ThisType<Owned> = {
  get isFocused() {
    return this.node.world.exports.editedField() === pointerOf(this, 'isFocused');
  },
  get caretPosition() {
    return fieldOf(this, 'caretPosition').caret;
  },
  set caretPosition(position) {
    place(this, 'caretPosition', position, 'anchor', 'caret');
  },
  get selectionAnchorPosition() {
    return fieldOf(this, 'selectionAnchorPosition').anchor;
  },
  set selectionAnchorPosition(position) {
    place(this, 'selectionAnchorPosition', position, 'anchor');
  },
  get selectionFocusPosition() {
    return fieldOf(this, 'selectionFocusPosition').caret;
  },
  set selectionFocusPosition(position) {
    place(this, 'selectionFocusPosition', position, 'caret');
  },
  activateInputField() {
    activate(this, 'activateInputField', true);
  },
  deactivateInputField() {
    activate(this, 'deactivateInputField', false);
  },
};

addFeature({
  computed: { InputFieldComputed: [selectable, inputField] },
  components: { inputField: { beforeAdding: (world) => world.onField?.() } },
});
