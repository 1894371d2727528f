/** What the cold pages share: a list and a button, and the time at which they are first drawn. */
export const list = { x: 440, y: 20, width: 400, height: 600 };
export const button = { x: 560, y: 640, width: 160, height: 40 };
export const rowHeight = 36;
export const spacing = 4;
export const fontSize = 12;
export const colors = { row: '#2c3a58', button: '#3060c0' };
export const rows = Array.from({ length: 30 }, (_, index) => `Item number ${index}`);

export const canvas = document.querySelector('canvas') as HTMLCanvasElement;

declare global {
  interface Window {
    /** Milliseconds from the start of the navigation. */
    firstFrame?: number;
  }
}

export function noteFirstFrame(): void {
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const pixel = new Uint8Array(4);
  gl.readPixels(
    button.x + 80,
    canvas.height - button.y - 36,
    1,
    1,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    pixel,
  );
  if (!pixel[3]) throw new Error('The button is not drawn.');
  window.firstFrame = performance.now();
}
