import type { FC, ReactNode, Ref, RefObject } from 'react';
import type { ComponentFields, NodeDescription, UINode } from '../index.js';

/** A field that takes a node takes a ref too. */
type Linked<Value> = unknown extends Value
  ? Value
  : Value extends UINode
    ? Value | RefObject<UINode | null>
    : Value extends readonly unknown[] | CanvasImageSource
      ? Value
      : Value extends object
        ? { [Name in keyof Value]: Linked<Value[Name]> }
        : Value;

/** What a description or a widget's options become as props. */
export type PropsOf<Options> = {
  [Name in keyof Options as Exclude<
    Name,
    'children' | 'key' | 'keep'
  >]: Name extends keyof ComponentFields ? Linked<Options[Name]> : Options[Name];
} & {
  /** Receives the live node. */
  ref?: Ref<UINode> | undefined;
  /** In drawing order: a later one is in front. */
  children?: ReactNode;
};

export type NodeProps = PropsOf<NodeDescription>;

/** One node. Its props are the keys of a description. */
export const Node = 'node' as unknown as FC<NodeProps>;
