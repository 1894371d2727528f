/** Paints the one sprite sheet that both libraries draw from. */

export const spriteSize = 48;
export const panelBorder = 6;
export const spriteNames = ['panel', 'icon', 'bar', 'disc', 'portrait'] as const;

export type SpriteName = (typeof spriteNames)[number];

const gutter = 2;
const middle = spriteSize / 2;

/** The sprites stand in one row. */
export const spriteLeft = (name: SpriteName): number =>
  spriteNames.indexOf(name) * (spriteSize + gutter);

function gradient(context: CanvasRenderingContext2D, top: string, bottom: string): CanvasGradient {
  const result = context.createLinearGradient(0, 0, 0, spriteSize);
  result.addColorStop(0, top);
  result.addColorStop(1, bottom);
  return result;
}

const painters: Record<SpriteName, (context: CanvasRenderingContext2D) => void> = {
  panel(context) {
    context.roundRect(0.5, 0.5, spriteSize - 1, spriteSize - 1, panelBorder - 1);
    context.fillStyle = '#2c3a58';
    context.fill();
    context.strokeStyle = '#7388b8';
    context.stroke();
  },
  icon(context) {
    context.roundRect(2, 2, spriteSize - 4, spriteSize - 4, 16);
    context.fillStyle = gradient(context, '#ffe070', '#e06020');
    context.fill();
  },
  // It is the same all the way across, so cropping it and squeezing it give one picture.
  bar(context) {
    context.fillStyle = gradient(context, '#ffffff', '#b0b0b0');
    context.fillRect(0, 0, spriteSize, spriteSize);
  },
  disc(context) {
    context.arc(middle, middle, middle - 0.5, 0, 2 * Math.PI);
    context.fillStyle = '#ffffff';
    context.fill();
  },
  portrait(context) {
    context.fillStyle = gradient(context, '#60c0ff', '#c040a0');
    context.fillRect(0, 0, spriteSize, spriteSize);
    context.fillStyle = '#ffe8c0';
    context.fillRect(14, 12, 20, 22);
  },
};

export function paintSheet(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = spriteNames.length * (spriteSize + gutter);
  canvas.height = spriteSize;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (const name of spriteNames) {
    context.setTransform(1, 0, 0, 1, spriteLeft(name), 0);
    context.beginPath();
    painters[name](context);
  }
  return canvas;
}
