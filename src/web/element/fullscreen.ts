import type { View } from '../api';
import { create } from '../dom';
import type { Stage } from './add-ons';

export function addFullscreenButton({ canvas }: View, { tag, buttons }: Stage): () => void {
  function toggle(): void {
    const change = tag.matches(':fullscreen') ? tag.ownerDocument.exitFullscreen() : tag.requestFullscreen();
    // A refusal leaves things as they were, which is all there is to do.
    change.catch(() => {});
    canvas.focus();
  }
  const button = create('button', { ariaLabel: 'Full screen', part: 'fullscreen', onclick: toggle });
  buttons.prepend(button);
  return () => button.remove();
}
