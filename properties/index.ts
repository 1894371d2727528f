/**
 * The property table. The C structs, ids and defaults, the TypeScript types and accessors, and the
 * reference page are all generated from it by tools/generate.
 */
import { accessibility } from './accessibility.ts';
import { animations, animator, flipbook, layoutTransition, particles } from './animation.ts';
import { canvas, canvasGroup, canvasRenderer, canvasScaler } from './canvas.ts';
import {
  button,
  cursor,
  dropdown,
  focusScope,
  gestures,
  scrollbar,
  selectable,
  slider,
  toggle,
  toggleGroup,
} from './controls.ts';
import { customEffect, customGraphic, customLayoutGroup } from './custom.ts';
import type { Component } from './declaration.ts';
import { grayscale, outline, shadow } from './effects.ts';
import { eventTrigger } from './event-trigger.ts';
import { image, rawImage, roundedRect } from './graphics.ts';
import { inputField } from './input-field.ts';
import { layer } from './layer.ts';
import {
  aspectRatioFitter,
  circularLayoutGroup,
  contentSizeFitter,
  flowLayoutGroup,
  gridLayoutGroup,
  horizontalLayoutGroup,
  layoutElement,
  safeArea,
  verticalLayoutGroup,
} from './layout.ts';
import { mask, rectMask2D } from './masks.ts';
import { material } from './material.ts';
import { node, transform3D } from './node.ts';
import { recycledList, scrollRect } from './scrolling.ts';
import { text, textStyle } from './text.ts';
import { widget } from './widget.ts';

export const components: readonly Component[] = [
  node,
  transform3D,
  canvas,
  canvasScaler,
  canvasGroup,
  canvasRenderer,
  safeArea,
  layoutElement,
  horizontalLayoutGroup,
  verticalLayoutGroup,
  gridLayoutGroup,
  flowLayoutGroup,
  circularLayoutGroup,
  customLayoutGroup,
  contentSizeFitter,
  aspectRatioFitter,
  image,
  rawImage,
  roundedRect,
  text,
  textStyle,
  particles,
  customGraphic,
  mask,
  rectMask2D,
  material,
  layer,
  selectable,
  button,
  eventTrigger,
  toggle,
  toggleGroup,
  slider,
  scrollbar,
  dropdown,
  inputField,
  scrollRect,
  recycledList,
  focusScope,
  cursor,
  gestures,
  accessibility,
  widget,
  animations,
  animator,
  layoutTransition,
  flipbook,
  shadow,
  outline,
  grayscale,
  customEffect,
];
