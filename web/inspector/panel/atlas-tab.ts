import { type AtlasPage, pageSize } from '../atlas.js';
import { brief, button, count, make, refiller } from './dom.js';
import type { Panel, Tab } from './tab.js';

/** Reading a page back stalls the GPU, so it is done at most this often, in milliseconds. */
const readInterval = 1000;

export function atlasTab({ inspector, attempt }: Panel): Tab {
  const canvas = make('canvas.page', {
    width: pageSize,
    height: pageSize,
    role: 'img',
    ariaLabel: 'Atlas page',
  });
  const [bar, caption] = [make('div.bar.chips'), make('p.note')];
  const refillBar = refiller(bar);
  const zoom = button('Actual size', () => {
    zoom.ariaPressed = `${canvas.classList.toggle('zoomed')}`;
  });
  let page: AtlasPage | undefined;
  let pointed = '';
  let readAt = -readInterval;
  let isWaiting = false;

  function describe(): void {
    const content = page?.holds === 'sprites' ? count(page.sprites.length, 'sprite') : 'glyphs';
    caption.textContent =
      pointed || (page ? `${pageSize} × ${pageSize}, ${content}` : 'The atlas is empty.');
  }

  function read(): void {
    isWaiting = false;
    if (inspector.closed) return;
    readAt = performance.now();
    const image = page && inspector.readAtlasPage(page.index);
    const context = canvas.getContext('2d');
    if (image) context?.putImageData(image, 0, 0);
    else context?.clearRect(0, 0, pageSize, pageSize);
  }

  const show = (chosen: AtlasPage) => () =>
    attempt(() => {
      page = chosen;
      read();
    });

  function point({ offsetX, offsetY, type }: PointerEvent): void {
    const [x, y] = [offsetX, offsetY].map((offset) => (offset * pageSize) / canvas.clientWidth) as [
      number,
      number,
    ];
    const sprite = page?.sprites.find(
      ({ rect }) =>
        x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height,
    );
    pointed =
      sprite && type === 'pointermove'
        ? `${brief(sprite.name)}, ${sprite.rect.width} × ${sprite.rect.height}`
        : '';
    describe();
  }
  canvas.onpointermove = canvas.onpointerleave = point;

  return {
    element: make(
      'div',
      {},
      bar,
      make('div.bar.spread', {}, caption, zoom),
      make('div.scrolls', { tabIndex: 0 }, canvas),
    ),
    refresh() {
      const pages = inspector.atlasPages();
      page = pages.find(({ index }) => index === page?.index) ?? pages[0];
      const labelOf = ({ index, holds }: AtlasPage) => `Page ${index}: ${holds}`;
      refillBar([page?.index, pages.map(labelOf)], () =>
        pages.map((each) =>
          Object.assign(button(labelOf(each), show(each)), { ariaPressed: `${each === page}` }),
        ),
      );
      canvas.hidden = !page;
      describe();
      if (!isWaiting) setTimeout(read, readAt + readInterval - performance.now());
      isWaiting = true;
    },
  };
}
