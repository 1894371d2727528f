import type {
  NodeDescription,
  NodeEvent,
  Tween,
  TweenProperties,
  UINode,
  ValueChangedEvent,
} from '../index.js';
import { aBoolean, aFunction, aString } from './checks.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import {
  clear,
  lettering,
  ornament,
  packed,
  rowHeight,
  skinned,
  stateLayer,
  states,
} from './parts.js';
import { place } from './placement.js';
import { type Theme, themeOf } from './theme.js';
import { defineWidget, type Widget } from './widget.js';

export interface ToggleOptions {
  /** Shown beside the switch. */
  text?: string;
  /** Whether it starts on. Later: `node.toggle.isOn = true`. */
  value?: boolean;
  /** Later: `node.toggle.interactable = false`. */
  disabled?: boolean;
  /** Called when the user or code flips it. */
  onChange?: (value: boolean, event: ValueChangedEvent) => void;
}

const rules = () => ({ text: aString, value: aBoolean, disabled: aBoolean, onChange: aFunction });

const knob = (theme: Theme, isOn: boolean): NodeDescription => ({
  anchoredPosition: [isOn ? 10 : -10, 0],
  ...(!theme.sprites?.knob && { roundedRect: { color: isOn ? theme.onAccent : theme.mutedText } }),
});

const track = (theme: Theme, isOn: boolean): NodeDescription => ({
  name: 'Switch',
  layoutElement: { minWidth: 44, minHeight: 24, preferredWidth: 44, preferredHeight: 24 },
  ...skinned(
    theme,
    'switchOff',
    ornament(theme.control, 12, { borderWidth: 1, borderColor: theme.outline }),
  ),
  children: [
    { name: 'On', ...place('stretch'), ...skinned(theme, 'switchOn', ornament(theme.accent, 12)) },
    merge(
      {
        name: 'Knob',
        keep: ['anchoredPosition', 'roundedRect.color'],
        sizeDelta: [16, 16],
        ...skinned(theme, 'knob', ornament(clear, 8)),
      },
      knob(theme, isOn),
    ),
    stateLayer(theme, 12, 'switchOff'),
  ],
});

/** Each knob's latest slide, and where to. */
const slides = /* @__PURE__ */ new WeakMap<UINode, { tween: Tween; to: string }>();

function moveKnob({ node, type }: NodeEvent): void {
  const [part, theme] = [node.find('Switch/Knob'), themeOf(node)];
  if (!part || !node.toggle) return;
  const goal = directed(theme, knob(theme, node.toggle.isOn));
  const [to, slide] = [JSON.stringify(goal), slides.get(part)];
  if (type === 'valueChanged')
    slides.set(part, { tween: part.tween(goal as TweenProperties, { duration: 0.1 }), to });
  else if (type !== 'ready' || slide?.to !== to) {
    slide?.tween.cancel();
    slides.delete(part);
    part.set(goal);
  }
}

/** A switch, which its text also flips. */
export const toggle: Widget<ToggleOptions> = /* @__PURE__ */ defineWidget<ToggleOptions>(
  'toggle',
  rules,
  (options, theme, say) => {
    const { text = '', value, disabled, onChange } = options;
    return directed(theme, {
      layoutElement: { minHeight: options.height ?? rowHeight(theme) },
      roundedRect: { color: clear, cornerRadius: theme.radius },
      horizontalLayoutGroup: { ...packed, spacing: text ? 12 : 0, childAlignment: 'middleLeft' },
      toggle: {
        ...states(theme, 'Switch/State', disabled, 'switchOff'),
        isOn: value,
        graphic: 'Switch/On',
      },
      accessibility: { role: 'switch' },
      on: {
        ready: moveKnob,
        itemBound: moveKnob,
        valueChanged(event) {
          moveKnob(event);
          onChange?.(event.value as boolean, event);
        },
      },
      children: [
        { name: 'Label', layoutElement: { flexibleWidth: 1 }, text: lettering(theme, say(text)) },
        track(theme, value ?? false),
      ],
    });
  },
);
