/** The CSS zoom of an element and its ancestors together. Safari has no currentCSSZoom. */
export function zoomOf(element: Element | undefined): number {
  if (!element) return 1;
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return element.currentCSSZoom ?? (Number(getComputedStyle(element).zoom) || 1) * zoomOf(parent);
}
