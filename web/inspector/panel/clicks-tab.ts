/** "Why can't I click this?" */
import type { Vector2 } from '../../index.js';
import type { Candidate, Explanation } from '../explain.js';
import { brief, button, make, nameOf, refiller } from './dom.js';
import type { Panel, Tab } from './tab.js';

const mostCandidates = 40;

function cardFor(panel: Panel, { node, obstacles }: Candidate, { hit }: Explanation): HTMLElement {
  const badge = obstacles.length
    ? node === hit
      ? 'Hit, to no effect'
      : 'Blocked'
    : 'Gets the click';
  const reasons = obstacles.map(({ node: cause, message }) =>
    make(
      'div.reason',
      {},
      cause === node ? 'It' : panel.link(cause),
      brief(message.slice(cause.path.length)),
    ),
  );
  return make(
    'div.card',
    {},
    make(
      'div.spread',
      {},
      panel.link(node, nameOf(node)),
      make(obstacles.length ? 'span.badge' : 'span.badge.good', {}, badge),
    ),
    ...reasons,
  );
}

export function clicksTab(panel: Panel): Tab {
  const { inspector, overlay, attempt } = panel;
  let point: Vector2 | undefined;
  const picker = {
    choose: (chosen: Vector2) =>
      attempt(() => {
        point = chosen;
        overlay.picker = null;
      }),
  };
  const flip = (): void => {
    overlay.picker = overlay.picker === picker ? null : picker;
  };
  const choose = button('Choose a point', () => attempt(flip));
  const place = make('span.detail');
  const results = make('div.scrolls', { tabIndex: 0 });
  const refill = refiller(results);
  return {
    element: make('div', {}, make('div.bar', {}, choose, place), results),
    refresh() {
      choose.ariaPressed = `${overlay.picker === picker}`;
      overlay.marks = { point };
      place.textContent = point ? `${point.map(Math.round).join(', ')} in device pixels` : '';
      const found = point && inspector.explain(...point);
      const candidates = found?.candidates.slice(0, mostCandidates) ?? [];
      const key = candidates.map(({ node, obstacles }) => [
        node.pointer,
        obstacles.map(({ message }) => message),
      ]);
      refill([found?.summary, key], () =>
        found
          ? [
              make('p.verdict', {}, brief(found.summary)),
              ...candidates.map((each) => cardFor(panel, each, found)),
            ]
          : [
              make(
                'p.note',
                {},
                "Why can't I click this? Choose a point to see where a click there goes, and what keeps it from each node.",
              ),
            ],
      );
    },
  };
}
