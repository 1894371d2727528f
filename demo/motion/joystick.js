/** A virtual joystick. With a `dragThreshold` of 0, it answers the smallest move. */
import { place } from 'tenter/widgets';

/** How far the knob goes, in units. */
const reach = 44;
/** In units a second, with the knob at its reach. */
const speed = 240;

/** @type {(color: string) => import('tenter').NodeProperties['roundedRect']} */
const disc = (color) => ({ color, cornerRadius: 64, borderWidth: 2, borderColor: '#d6a84e' });

/**
 * @param {import('tenter').UI} ui
 * @param {import('tenter').UINode} parent
 * @param {(x: number, y: number) => void} onMove Gets the way to go, in each frame that it is held.
 */
export function addJoystick(ui, parent, onMove) {
  const stick = parent.add({
    name: 'Joystick',
    ...place('bottomLeft', { width: 128, height: 128, margin: 24 }),
    roundedRect: disc('#14111c99'),
    gestures: { dragThreshold: 0 },
    cursor: { style: 'grab' },
  });
  const knob = stick.add({ name: 'Knob', sizeDelta: [56, 56], roundedRect: disc('#f0cf86') });

  let [x, y] = [0, 0];
  /** @type {(() => void) | undefined} */
  let stop;
  stick.on('drag', ({ position }) => {
    const [across, up] = stick.screenToLocal(...position);
    const { rect } = stick;
    [x, y] = [across - rect.x - rect.width / 2, up - rect.y - rect.height / 2];
    const length = Math.max(Math.hypot(x, y), reach);
    [x, y] = [x / length, y / length];
    // A tween, unlike an assignment, replaces the spring of the last release.
    knob.tween({ offset: [x * reach, y * reach] }, { duration: 0 });
    stop ??= ui.on('willRender', (dt) => onMove(x * speed * dt, y * speed * dt));
  });
  stick.on('endDrag', () => {
    stop?.();
    stop = undefined;
    knob.tween({ offset: [0, 0] }, { ease: { stiffness: 500, damping: 22 } });
  });
}
