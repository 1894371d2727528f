/** Tries the selected node's clips and its animator's parameters, in play mode. */
import type { UINode } from '../../index.js';
import { button, make, refiller } from '../../inspector/panel/dom.js';
import type { Tab } from '../../inspector/panel/tab.js';
import { icon } from './svg.js';
import type { Workbench } from './workbench.js';

export function clipsView(bench: Workbench): Tab {
  const { session } = bench;
  const element = make('div.clips.chips');
  const refill = refiller(element);
  const inPlay = async (work: (node: UINode) => unknown): Promise<void> => {
    try {
      if (!session.isPlaying) await session.play(true);
      const node = session.selection.at(-1);
      if (node) await work(node);
    } catch (error) {
      bench.complain(error);
    }
  };
  const clipButton = (name: string) => {
    const made = button(name, () => inPlay((node) => node.play(name)), `Play the clip ${name}`);
    made.prepend(icon('play'));
    return made;
  };
  const parameterControl = (name: string, initial: unknown) => {
    const set = (value?: number | boolean) => inPlay((node) => node.animator.set(name, value));
    if (initial === 'trigger') return button(name, () => set(), `Set the trigger ${name}`);
    const input =
      typeof initial === 'boolean'
        ? make('input', { type: 'checkbox', checked: initial })
        : make('input', { type: 'number', step: 'any', value: `${initial}` });
    input.onchange = () => set(input.type === 'checkbox' ? input.checked : input.valueAsNumber);
    return make('label', {}, name, input);
  };
  let stops = 0;
  let wasPlaying = false;
  return {
    element,
    refresh() {
      const node = session.selection.at(-1);
      const clips = Object.keys(node?.animations?.clips ?? {});
      const parameters = Object.entries(node?.animator?.controller?.parameters ?? {});
      // Stopping puts the parameters back.
      if (wasPlaying && !session.isPlaying) stops++;
      wasPlaying = session.isPlaying;
      refill([node && session.idOf(node), clips, parameters, stops], () => [
        ...clips.map(clipButton),
        ...parameters.map((parameter) => parameterControl(...parameter)),
      ]);
    },
  };
}
