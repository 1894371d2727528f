/** Importing this defines `<tenter-ui>`, wherever there is a DOM. */
import { TenterElement } from './element.js';

export { TenterElement, type TenterElementEventMap } from './element.js';

declare global {
  interface HTMLElementTagNameMap {
    'tenter-ui': TenterElement;
  }
}

if (globalThis.customElements && !customElements.get('tenter-ui')) {
  customElements.define('tenter-ui', TenterElement);
}
