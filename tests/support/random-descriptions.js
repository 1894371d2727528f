// Seeded descriptions that change a little at a time, as a game's view of its state does.
import { randomScenes } from './random-scenes.js';

export const templates = {
  card: {
    offsetMin: [3, 4],
    image: { color: 'red' },
    children: [{ name: 'Title', text: { text: 'Card' } }, { children: [{ name: 'Deep' }] }],
  },
  frame: { template: 'card', rotation: 5, overrides: { Title: { text: { fontSize: 9 } } } },
};

export function randomDescriptions(seed) {
  const { scene, pick, pair } = randomScenes(seed);
  const flatten = ({ children = [], ...own }) => [own, ...children.flatMap(flatten)];
  const looks = flatten(scene()).slice(1);
  let lastKey = 0;

  const extras = () =>
    pick(
      {},
      {},
      {},
      { offsetMin: pair(-30, 0) },
      { offsetMin: pair(-30, 0), offsetMax: pair(0, 30) },
      { button: { colors: { pressedColor: pick('red', undefined) }, targetGraphic: '..' } },
      { toggle: { isOn: pick(true, false, undefined), graphic: pick('.', null) } },
      { slider: { value: pick(0.25, 3, undefined), maxValue: pick(1, 10) } },
      { inputField: { text: pick('a', 'b', undefined) } },
      { dropdown: { options: pick([], ['a', 'b'], undefined), value: pick(1, undefined) } },
    );

  const instance = () => ({
    template: pick('card', 'frame'),
    pivot: pick(undefined, pair(0, 1)),
    image: pick(undefined, null, { fillAmount: 0.5 }),
    overrides: pick(undefined, { '**/Deep': { offsetMax: pair(0, 9) } }, { '[0]': { text: null } }),
  });

  const look = () => (pick(1, 0, 0, 0, 0, 0) ? instance() : { ...pick(...looks), ...extras() });

  const fresh = (depth) => ({
    ...look(),
    key: pick(undefined, ++lastKey, `k${lastKey}`),
    name: pick(undefined, 'A', 'B'),
    children: Array.from({ length: depth ? pick(0, 2, 5) : 0 }, () => fresh(depth - 1)),
  });

  function changed(description, depth) {
    if (!description) return pick(description, fresh(0));
    const { key, name } = description;
    const children = description.children.map((child) => changed(child, depth - 1));
    const at = () => pick(0, ...children.keys());
    for (let edits = depth > 0 ? pick(0, 1, 3) : 0; edits > 0; edits--) {
      pick(
        () => children.splice(at(), 1),
        () => children.splice(at(), 1, pick(false, null, undefined)),
        () => children.splice(at(), 0, fresh(depth - 1)),
        () => children.splice(at(), 0, ...children.splice(at(), 1)),
        () => children.reverse(),
      )();
    }
    return { ...pick(description, description, { ...look(), key, name }), children };
  }

  return { first: () => fresh(3), next: (description) => changed(description, 3), pick };
}
