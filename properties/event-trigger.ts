import type { Component, Property } from './declaration.ts';
import { events } from './events.ts';

/** The methods of a node or its components that a saved call may invoke. */
export const invocations = [
  'select',
  'setParent',
  'play',
  'animations.stop',
  'animator.play',
  'dropdown.show',
  'dropdown.hide',
  'inputField.activateInputField',
  'inputField.deactivateInputField',
  'scrollRect.stopMovement',
] as const;

const callsOn = (event: string): Property => ({
  type: 'json',
  shape: 'calls',
  dirties: [],
  doc: `The calls to make on ${event}.`,
});

/** Its properties are in the order of the events, which src/input/event_trigger.h relies on. */
export const eventTrigger: Component = {
  key: 'eventTrigger',
  doc: 'Makes saved calls when the node receives an event, before any listener runs.',
  properties: Object.fromEntries(events.map((event) => [event, callsOn(event)])),
};
