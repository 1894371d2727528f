/** Makes a subtree match a description: all of it, or nothing. */
import { isRecord } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { buildNodes, checkChildren, type Description, isSkipped, last } from './build.js';
import { expand, withoutOffsets } from './expand.js';
import { watchTemplates } from './list-templates.js';
import { matchChildren, thoseInOrder } from './matching.js';
import { declareOnNode } from './node-assets.js';
import { FieldPatch } from './patch-fields.js';
import { same } from './same.js';
import { nodeField } from './schema.js';
import { describedChildrenOf } from './structure.js';
import { Undo } from './undo.js';
import { writeField } from './values.js';
import type { World } from './world.js';

const nameField = nodeField('name');

export class Patch {
  private readonly undo: Undo;
  private readonly laterWrites: (() => void)[] = [];
  private readonly lastWrites: (() => void)[] = [];
  /** What cannot be taken back waits until nothing more can fail. */
  private readonly commits: (() => void)[] = [];
  private readonly unwanted: Pointer[] = [];

  constructor(
    private readonly world: World,
    private readonly top: Pointer,
  ) {
    this.undo = new Undo(world, top);
  }

  run(description: Description, previous?: Description): void {
    const { world, top, undo, unwanted } = this;
    if (!isRecord(description))
      throw world.errorAt(top, unexpected("update's argument", description, 'an object'));
    const memory = world.updates.memories.get(top);
    const refreshLists = watchTemplates(world, top);
    const outerWrites = world.laterWrites;
    undo.guard(() => {
      try {
        world.laterWrites = this.laterWrites;
        // Its own key is its parent's business.
        const whole = this.resolved(top, description);
        this.node(
          top,
          whole,
          previous && this.resolved(top, previous),
          memory?.key ?? whole.key,
          memory?.gap ?? 0,
        );
        world.laterWrites = null;
        if (this.laterWrites.length) for (const node of unwanted) this.putAside(node);
        for (const write of [...this.laterWrites, ...this.lastWrites]) write();
      } finally {
        world.laterWrites = outerWrites;
      }
    });
    for (const commit of this.commits) commit();
    refreshLists();
    for (const node of unwanted) world.updates.remove(node);
  }

  private resolved(scope: Pointer, written: Description): Description {
    if (!isRecord(written)) return written;
    const description =
      written.template === undefined ? written : expand(this.world, scope, written);
    return withoutOffsets(this.world.widgets.resolve(scope, description));
  }

  private move(node: Pointer, parent: Pointer, index: number): void {
    const { world } = this;
    const from = world.exports.siblingIndex(node);
    world.check(
      world.exports.moveNode(node, parent, index > from ? index - 1 : index),
      node,
      'children',
    );
    this.undo.onFailure(() => world.exports.moveNode(node, parent, from));
  }

  /** So that no path leads to it, or counts it. */
  private putAside(node: Pointer): void {
    const { world, undo } = this;
    this.move(node, world.exports.parentOf(node), last);
    undo.node = node;
    undo.beforeWriting(nameField, nameField.id);
    writeField(world, node, nameField.id, nameField, '');
  }

  private node(
    node: Pointer,
    description: Description,
    previous: Description | undefined,
    key: unknown,
    gap: number,
  ): void {
    const { world, commits } = this;
    const { updates, events } = world;
    const memory = updates.memoryOf(node, description, key, gap);
    if (!same(memory, updates.memories.get(node)))
      commits.push(() => updates.remember(node, memory));
    // Its data may have changed.
    if (description.recycledList) commits.push(() => world.exports.rebind?.(node));
    if (description.assets !== undefined) declareOnNode(world, node, description.assets);
    new FieldPatch(world, node, this.undo, description, previous, this.lastWrites).run();
    const { on, children, keep } = description;
    if (previous ? !same(on, previous.on) : on || events.subscriptions.of(node).length) {
      const added = events.subscriptions.makeAll(node, on === undefined ? {} : on);
      commits.push(() => events.subscriptions.replaceDescribed(node, added));
    }
    // A widget's parts follow its new options, even if its listeners are the same.
    if ((on as Description | undefined)?.ready) commits.push(() => world.widgets.expect(node));
    if ((keep as string[] | undefined)?.includes('children')) return;
    if (
      previous
        ? children !== previous.children
        : children !== undefined || world.exports.firstChild(node)
    )
      this.children(
        node,
        children === undefined ? [] : children,
        previous && (previous.children ?? []),
      );
  }

  private children(parent: Pointer, written: unknown, previous: unknown): void {
    const { world, undo } = this;
    const resolve = (children: unknown) =>
      [...(children as Description[])].map((child) => this.resolved(parent, child));
    const children = resolve(checkChildren(world, parent, written));
    const nodes = describedChildrenOf(world, parent);
    const matches = matchChildren(world, nodes, children);
    // With a previous description, the nodes that it does not account for belong to other code.
    const before: (Description | undefined)[] = [];
    const old = previous ? resolve(previous) : [];
    if (previous)
      for (const [at, index] of matchChildren(world, nodes, old).entries())
        if (index >= 0) before[index] = old[at];
    const wanted = new Set(matches);
    for (const [index, node] of nodes.entries())
      if (!wanted.has(index) && (!previous || before[index])) this.unwanted.push(node);

    const stays = thoseInOrder(matches);
    let next = 0;
    let gap = 0;
    for (const [at, child] of children.entries()) {
      if (isSkipped(child)) {
        gap++;
        continue;
      }
      const index = matches[at] as number;
      const node = nodes[index];
      const ownGap = child.key == null ? gap : 0;
      gap -= ownGap;
      if (!stays[at]) {
        while (next < children.length && (next < at || !stays[next])) next++;
        const follower = nodes[matches[next] as number];
        const place = follower ? world.exports.siblingIndex(follower) : last;
        if (node) this.move(node, parent, place);
        else {
          const made = buildNodes(world, parent, place, (written as unknown[])[at], {
            gap: ownGap,
            later: this.laterWrites,
          });
          undo.onFailure(() => world.destroyNode(made));
        }
      }
      if (node && (typeof child.key !== 'object' || !child.key))
        this.node(node, child, before[index], child.key, ownGap);
    }
  }
}
