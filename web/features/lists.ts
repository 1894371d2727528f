/** The members of a live recycledList. */
import { addFeature } from '../add-feature.js';
import { type Owned, pointerOf, type RecycledListComputed } from '../controls/computed.js';
import { aFiniteNumber, checkObject } from '../core/checks.js';
import { unexpected } from '../core/errors.js';

const mostItems = 1e7;

function checkUpTo({ node }: Owned, name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= most) return;
  const expected = most < 0 ? 'an item, but the count is 0' : `a whole number from 0 to ${most}`;
  throw node.world.errorAt(node.pointer, unexpected(name, value, expected));
}

function splice(owned: Owned, member: string, index: number, count: number, sign: 1 | -1): void {
  const { world } = owned.node;
  const pointer = pointerOf(owned, member);
  const length = owned.node.recycledList.count;
  checkUpTo(owned, `${member}'s index`, index, length);
  checkUpTo(owned, `${member}'s count`, count, sign < 0 ? length - index : mostItems - length);
  const call = sign < 0 ? world.exports.removeItems : world.exports.insertItems;
  world.check(call(pointer, index, count), pointer, member);
  world.changed();
}

const recycledList: RecycledListComputed & ThisType<Owned> = {
  insertItems(index, count = 1) {
    splice(this, 'insertItems', index, count, 1);
  },
  removeItems(index, count = 1) {
    splice(this, 'removeItems', index, count, -1);
  },
  moveItem(from, to) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'moveItem');
    const last = this.node.recycledList.count - 1;
    checkUpTo(this, "moveItem's from", from, last);
    checkUpTo(this, "moveItem's to", to, last);
    world.check(world.exports.moveItem(pointer, from, to), pointer, 'moveItem');
    world.changed();
  },
  scrollToIndex(index, options = {}) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'scrollToIndex');
    checkObject(options, `${this.node.path}: scrollToIndex: `, { alignment: aFiniteNumber });
    checkUpTo(this, 'index', index, this.node.recycledList.count - 1);
    world.exports.scrollToItem(pointer, index, options.alignment ?? Number.NaN);
    world.changed();
  },
  refresh() {
    this.node.world.exports.rebind(pointerOf(this, 'refresh'));
    this.node.world.changed();
  },
};

addFeature({ computed: { RecycledListComputed: [recycledList] } });
