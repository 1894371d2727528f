/** A canvas may belong to another document than this module, such as an iframe's or a popup's. */
export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView ?? window;
