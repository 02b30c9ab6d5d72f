// Defines <tile-cast>. On a server it does nothing.
import { TileCastElement } from './web/element/element';

export { TileCastElement };

declare global {
  interface HTMLElementTagNameMap {
    'tile-cast': TileCastElement;
  }
}

if (globalThis.customElements && !customElements.get('tile-cast')) {
  customElements.define('tile-cast', TileCastElement);
}
