/** The members of a live dropdown. */
import { addFeature } from '../add-feature.js';
import {
  type DropdownComputed,
  type Owned,
  pointerOf,
  type SelectableComputed,
  selectable,
} from '../controls/computed.js';

const dropdown: Omit<DropdownComputed, keyof SelectableComputed> & ThisType<Owned> = {
  get isExpanded() {
    return this.node.world.exports.isExpanded(pointerOf(this, 'isExpanded')) !== 0;
  },
  show() {
    const { world } = this.node;
    const pointer = pointerOf(this, 'show');
    world.check(world.exports.showDropdown(pointer), pointer, 'dropdown');
    world.changed();
  },
  hide() {
    this.node.world.exports.hideDropdown(pointerOf(this, 'hide'));
    this.node.world.changed();
  },
};

addFeature({ computed: { DropdownComputed: [selectable, dropdown] } });
