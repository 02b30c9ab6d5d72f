// The element's sound, and its mute button.
import type { View } from '../web/api';
import { create } from '../web/dom';
import type { Stage } from '../web/element/add-ons';
import { followView } from './attach';

const SVG = 'http://www.w3.org/2000/svg';
const SPEAKER = 'M1 6v4h3l4 3V3L4 6z';
const WAVES = 'M11 5.5q2 2.5 0 5M13 3q4 5 0 10';
const CROSS = 'M11 6l4 4m0-4l-4 4';

export function addSound(view: View, { tag, buttons }: Stage): () => void {
  function onError(error: Error): void {
    const event = new ErrorEvent('sounderror', { error, message: error.message, cancelable: true });
    if (tag.dispatchEvent(event)) console.warn(error.message);
  }
  // The element stops the loop of a view that is hidden behind an error.
  const audio = followView(view, { onError }, () => view.loop);
  const followScreen = audio.onChange;

  const [icon, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  icon.setAttribute('viewBox', '0 0 16 16');
  Object.assign(icon.style, { display: 'block', fill: 'none', stroke: 'currentColor', strokeWidth: '1.5' });
  icon.append(path);
  function toggle(): void {
    audio.muted = !audio.muted;
    view.canvas.focus();
  }
  const button = create('button', { ariaLabel: 'Mute', part: 'mute', onclick: toggle }, icon);
  buttons.append(button);

  // The attribute and the soundscape follow one another.
  audio.onChange = () => {
    tag.muted = audio.muted;
    button.ariaPressed = `${audio.muted}`;
    path.setAttribute('d', SPEAKER + (audio.muted ? CROSS : WAVES));
    followScreen();
  };
  const observer = new MutationObserver(() => (audio.muted = tag.muted));
  observer.observe(tag, { attributeFilter: ['muted'] });
  audio.muted = tag.muted;
  tag.addEventListener('error', followScreen);
  tag.audio = audio;

  return () => {
    observer.disconnect();
    tag.removeEventListener('error', followScreen);
    button.remove();
    audio.destroy();
    tag.audio = undefined;
  };
}
