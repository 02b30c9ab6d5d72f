// When a view may be heard.
import type { View } from '../web/api';
import type { AudioOptions, Soundscape } from './api';
import { LevelSoundscape } from './soundscape';

/** Browsers let sound start during these. */
const GESTURES = ['pointerdown', 'pointerup', 'click', 'keydown'];

/**
 * Plays a view's level. It is silent until the visitor enters the view, and whenever the view is paused,
 * off screen or in a hidden tab.
 */
export function attachAudio(view: View, options: AudioOptions = {}): Soundscape {
  return followView(view, options);
}

/** `isShown` is a further condition, which is asked each frame and at each `onChange`. */
export function followView(
  view: View,
  options: AudioOptions,
  isShown = (): boolean => true,
): LevelSoundscape {
  const audio = new LevelSoundscape(view?.engine, options);
  const { canvas, engine } = view;
  const { mixer } = audio;
  const life = new AbortController();
  const { signal } = life;
  let hasEntered = false;
  let isOnScreen = true;
  mixer.isLive = false;

  function update(gesture?: Event): void {
    if (audio.isDestroyed) return life.abort();
    const page = canvas.ownerDocument;
    // A script may focus the view, but that counts only once the visitor has used the page.
    const mayPlay = navigator.userActivation?.hasBeenActive ?? (hasEntered || !!gesture);
    hasEntered ||= mayPlay && canvas.matches(':focus');
    const hasSounds = !!(audio.context ?? engine.level?.sounds);
    const isLive =
      hasEntered && hasSounds && isOnScreen && !page.hidden && !view.paused && !audio.muted && isShown();
    // Safari may refuse or interrupt a context, and then resumes it only during a gesture.
    const needsPush = gesture && isLive && audio.context?.state !== 'running';
    if (isLive === mixer.isLive && !needsPush) return;
    mixer.isLive = isLive;
    if (isLive && !audio.context) audio.start();
    else if (isLive) audio.update();
    audio.ownContext![isLive ? 'resume' : 'suspend']().catch(() => {});
  }

  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)!.isIntersecting;
    update();
  });
  observer.observe(canvas);
  // A view with no controls cannot take the focus, so a click enters it too.
  const enter = (click: Event): void => {
    hasEntered ||= click.isTrusted;
    update(click);
  };
  canvas.addEventListener('click', enter, { signal });
  canvas.addEventListener('focus', () => update(), { signal });
  for (const type of GESTURES) canvas.ownerDocument.addEventListener(type, update, { signal, capture: true });
  canvas.ownerDocument.addEventListener('visibilitychange', () => update(), { signal });
  const stops = [view.on('beforeFrame', () => update()), view.on('destroy', () => audio.destroy())];
  signal.addEventListener('abort', () => {
    observer.disconnect();
    for (const stop of stops) stop();
  });
  audio.onChange = () => update();
  update();
  return audio;
}
