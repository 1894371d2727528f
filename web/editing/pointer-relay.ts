/**
 * The editor lies over the canvas so that a long press or a right click brings the system's menu.
 * Its letters are not quite where the UI's are, so the canvas gets the clicks, taps and wheel.
 */
import type { Editor } from './editor.js';

export function relayPointers(
  from: HTMLElement,
  canvas: HTMLCanvasElement,
  editorOf: () => Editor | undefined,
  signal: AbortSignal,
): void {
  /** A press on the editor that the browser handles itself. */
  let nativePress: PointerEvent | undefined;
  const listen = <Kind extends Event>(type: string, listener: (event: Kind) => void) => {
    const unlessMirrored = (event: Event): void => {
      if (event.target === from || event.target === editorOf()?.reflection?.element)
        listener(event as Kind);
    };
    from.addEventListener(type, unlessMirrored, { signal, passive: false });
  };

  listen('pointerdown', (event: PointerEvent) => {
    const isNative = event.target !== from && (event.pointerType === 'touch' || event.button !== 0);
    nativePress = isNative ? event : undefined;
    if (isNative) return;
    const send = () => canvas.dispatchEvent(new PointerEvent(event.type, event));
    const editor = editorOf();
    if (editor) editor.moveCaret(event.shiftKey, send);
    else send();
    if (event.isTrusted && canvas.isConnected) canvas.setPointerCapture(event.pointerId);
  });
  listen('mousedown', (event) => nativePress || event.preventDefault());
  listen('click', () => {
    const tap = nativePress;
    nativePress = undefined;
    if (tap?.pointerType !== 'touch') return;
    for (const type of ['pointerdown', 'pointerup'])
      canvas.dispatchEvent(new PointerEvent(type, tap));
  });
  listen('wheel', (event: WheelEvent) => {
    event.stopPropagation(); // the copy goes on to the page
    if (!canvas.dispatchEvent(new WheelEvent(event.type, event))) event.preventDefault();
  });
}
