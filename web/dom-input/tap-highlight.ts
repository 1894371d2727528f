const property = '-webkit-tap-highlight-color';

/** A phone would flash the whole canvas grey at each tap, as it does a link. */
export function hideTapHighlight({ style }: HTMLCanvasElement, signal: AbortSignal): void {
  const before = style.getPropertyValue(property);
  style.setProperty(property, 'transparent');
  signal.addEventListener('abort', () => style.setProperty(property, before));
}
