/** The JSON Schema of an eventTrigger's list of calls. */
import { invocations } from '../../properties/event-trigger.ts';

const string = (description: string) => ({ description, type: 'string' });

const verbs = {
  set: string('A property of the target, such as active or slider.value.'),
  invoke: { description: "One of Tenter's own methods.", enum: invocations },
  setParameter: string("A parameter of the target's animator."),
};

const withVerb = Object.keys(verbs).map((verb) => ({ required: [verb] }));

export const callsSchema = {
  type: ['array', 'null'],
  items: {
    type: 'object',
    properties: {
      ...verbs,
      call: string('The name of a function that bindMethods supplies.'),
      target: string("A path from the node, or from / and a root's name."),
      argument: { description: "A value, or { node: path }. Without it, the event's own value." },
      when: string('Limits it to the animationEvent of this name.'),
      silent: { description: "Keeps the target's own calls from running.", type: 'boolean' },
      component: string('The class that had the method in Unity.'),
      object: string('The name of the object that had it, if that is not a node.'),
    },
    additionalProperties: false,
    oneOf: [...withVerb, { required: ['call'], not: { anyOf: withVerb } }],
  },
};
