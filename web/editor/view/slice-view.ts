/** A sprite with its four nine-slice borders, to drag or to type. */
import type { Vector2 } from '../../index.js';
import { make } from '../../inspector/panel/dom.js';
import type { Panel } from '../../inspector/panel/tab.js';
import type { Session } from '../model/session.js';
import { objectAt } from '../model/source-map.js';
import { writeValue } from '../model/values.js';
import { drawSprite, type Sprite } from './picture.js';

const sides = ['left', 'bottom', 'right', 'top'] as const;

/** In CSS pixels. */
const [mostWidth, mostHeight] = [250, 170];

export class SliceView {
  private readonly canvas = make('canvas');
  private readonly lines = sides.map((side) =>
    make(`i.${side}`, { title: `Drag the ${side} border` }),
  );
  private readonly inputs = sides.map((side) =>
    make('input', { type: 'number', min: '0', ariaLabel: `Border ${side}` }),
  );
  private readonly picture = make('div.picture', {}, this.canvas, ...this.lines);
  private readonly title = make('b.name');
  private readonly dimensions = make('span.detail');
  readonly element = make(
    'div.slices',
    { hidden: true },
    make('div.spread', {}, this.title, this.dimensions),
    this.picture,
    make(
      'div.parts',
      {},
      make('span.label', {}, 'Border'),
      ...this.inputs.map((input, at) => make('label.part', {}, make('i', {}, 'LBRT'[at]), input)),
    ),
  );
  private sprite: Sprite | undefined;
  private size: Vector2 = [1, 1];
  private border = [0, 0, 0, 0];

  constructor(
    private readonly session: Session,
    private readonly panel: Panel,
  ) {
    for (const [side, line] of this.lines.entries()) {
      line.onpointerdown = ({ pointerId }) => line.setPointerCapture(pointerId);
      line.onpointermove = (event) =>
        line.hasPointerCapture(event.pointerId) && this.drag(side, event);
      line.onpointerup = () => this.commit();
    }
    for (const [side, input] of this.inputs.entries()) {
      input.onchange = () => {
        this.set(side, input.valueAsNumber || 0);
        this.commit();
      };
    }
  }

  show(sprite: Sprite | undefined): void {
    const isSame = sprite?.description === this.sprite?.description;
    this.element.hidden = !sprite;
    this.sprite = sprite;
    if (!sprite || isSame) return;
    this.title.textContent = sprite.name;
    this.border = [...(sprite.description.border ?? [0, 0, 0, 0])];
    const fit = (size: Vector2): void => {
      const scale = Math.min(mostWidth / size[0], mostHeight / size[1]);
      this.size = size;
      this.dimensions.textContent = `${size.join(' × ')} px`;
      this.picture.style.cssText = `width: ${size[0] * scale}px; height: ${size[1] * scale}px`;
      this.canvas.style.imageRendering = scale > 2 ? 'pixelated' : '';
      this.place();
    };
    drawSprite(this.canvas, sprite, mostWidth * 2).then(fit, () => this.show(undefined));
  }

  private place(): void {
    for (const [at, side] of sides.entries()) {
      const inset = this.border[at] ?? 0;
      this.lines[at]?.style.setProperty(side, `${(inset / (this.size[at % 2] ?? 1)) * 100}%`);
      Object.assign(this.inputs[at] ?? {}, { value: inset });
    }
  }

  private set(side: number, inset: number): void {
    const room = (this.size[side % 2] ?? 0) - (this.border[(side + 2) % 4] ?? 0);
    this.border[side] = Math.max(Math.min(Math.round(inset), room), 0);
    this.place();
  }

  private drag(side: number, { clientX, clientY }: PointerEvent): void {
    const { left, bottom, right, top, width } = this.picture.getBoundingClientRect();
    const distance = [clientX - left, bottom - clientY, right - clientX, clientY - top][side] ?? 0;
    this.set(side, (distance * this.size[0]) / width);
  }

  /** A selected image that would not show the border becomes sliced. */
  private commit(): void {
    const { session, sprite } = this;
    const border = [...this.border];
    if (!sprite || `${border}` === `${sprite.description.border ?? [0, 0, 0, 0]}`) return;
    const isDone = this.panel.attempt(() =>
      session.edit(({ scene }) => {
        sprite.path.reduce(objectAt, scene).border = border;
        for (const node of session.selection) {
          const isPlain = node.image?.sprite === sprite.name && node.image.type === 'simple';
          if (isPlain) writeValue(session, node, 'image.type', 'sliced');
        }
      }),
    );
    if (!isDone) this.sprite = undefined;
  }
}
