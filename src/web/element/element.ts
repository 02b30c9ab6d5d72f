import type { Backend, Engine } from '../../engine';
import { type LevelInput, loadLevel, type LoadProgress } from '../../load';
import { adaptResolution } from '../adaptive';
import type { View } from '../api';
import { create, fillShadow } from '../dom';
import { mount } from '../mount';
import { showMinimap } from '../overlays/map';
import { displayOptions, sizeRule } from './attributes';
import css from './element.css?inline';

const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** `<tile-cast>`: `mount` as a tag, with a poster, a progress bar and its errors shown in place. */
export class TileCastElement extends Base {
  static readonly observedAttributes = [
    'src',
    'controls',
    'poster',
    'alt',
    'resolution',
    'fov',
    'minimap',
    'width',
    'height',
  ];

  readonly #canvas = create('canvas');
  readonly #poster = create('img', { alt: '', part: 'poster' });
  readonly #progress = create('progress', { hidden: true, ariaLabel: 'Loading', part: 'progress' });
  readonly #error = create('p', { hidden: true, role: 'alert', part: 'error' });
  readonly #fullscreen = create('button', { ariaLabel: 'Full screen', part: 'fullscreen' });
  readonly #size = new CSSStyleSheet();
  #view: View | undefined;
  #level: LevelInput | undefined;
  /** Present from the start of a load until the element leaves the page. */
  #loading: AbortController | undefined;
  #stopAddOns: (() => void)[] = [];

  constructor() {
    super();
    fillShadow(this, css, this.#canvas, this.#poster, this.#progress, this.#error, this.#fullscreen);
    this.shadowRoot!.adoptedStyleSheets = [...this.shadowRoot!.adoptedStyleSheets, this.#size];
    this.#fullscreen.onclick = () => {
      const change = this.matches(':fullscreen') ? document.exitFullscreen() : this.requestFullscreen();
      // A refusal leaves things as they were, which is all there is to do.
      change.catch(() => {});
      this.#canvas.focus();
    };
  }

  /** Present after `load`. */
  get view(): View | undefined {
    return this.#view;
  }

  get engine(): Engine | undefined {
    return this.#view?.engine;
  }

  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(url: string) {
    this.setAttribute('src', url);
  }

  /** Anything that `loadLevel` takes, in place of `src`. */
  get level(): LevelInput | undefined {
    return this.#level;
  }

  set level(level: LevelInput | undefined) {
    this.#level = level;
    if (this.#loading) void this.#load();
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of ['src', 'level'] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
    }
    if (!this.#loading) void this.#load();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and plays on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#loading?.abort();
      this.#loading = undefined;
      this.#view?.destroy();
    });
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === 'width' || name === 'height') return this.#size.replaceSync(sizeRule(this));
    if (name === 'src' && before !== null) this.#level = undefined;
    if (!this.#loading) return;
    const failed = !this.#error.hidden;
    if (name === 'src' || (failed && !this.#view)) return void this.#load();
    try {
      this.#applyAttributes();
      if (name === 'fov') this.#applyFov();
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  async #load(): Promise<void> {
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    // Lets a script finish setting attributes and adding listeners.
    await Promise.resolve();
    if (signal.aborted) return;
    const source = this.#level ?? this.src;
    try {
      if (!source) this.#view?.destroy();
      this.#applyAttributes();
      this.#progress.removeAttribute('value');
      this.#progress.hidden = !source;
      if (!source) return;
      await this.#start(source, signal);
      this.#applyFov();
      this.#applyAttributes();
      this.#progress.hidden = true;
      this.dispatchEvent(new Event('load'));
    } catch (error) {
      if (!signal.aborted) this.#fail(error as Error);
    }
  }

  async #start(source: LevelInput, signal: AbortSignal): Promise<void> {
    const onProgress = ({ loaded, total }: LoadProgress): void => {
      if (signal.aborted) return;
      this.#progress.value = total ? loaded / total : 1;
      this.dispatchEvent(new ProgressEvent('progress', { lengthComputable: true, loaded, total }));
    };
    if (this.#view) {
      const level = await loadLevel(source, { signal, onProgress });
      signal.throwIfAborted();
      return this.#view.engine.load(level);
    }
    const { adaptive: _adaptive, ...display } = displayOptions(this);
    const backend = (this.getAttribute('backend') ?? undefined) as Backend | undefined;
    // The view outlives this load's signal, which the next `src` aborts.
    const starting = new AbortController();
    signal.onabort = () => starting.abort();
    const options = { ...display, level: source, backend, onProgress, signal: starting.signal };
    const view = await mount(this.#canvas, options);
    signal.onabort = null;
    signal.throwIfAborted();
    this.#view = view;
    view.on('destroy', () => {
      this.#view = undefined;
      this.#stopAddOns = [];
    });
  }

  #applyAttributes(): void {
    const view = this.#view;
    const poster = this.getAttribute('poster');
    const alt = this.getAttribute('alt');
    const controls = this.hasAttribute('controls');
    this.#error.hidden = true;
    this.#poster.hidden = !poster || !!view;
    if (poster && !view) Object.assign(this.#poster, { src: poster, alt: alt ?? '' });
    this.#fullscreen.hidden = !view || !controls || !document.fullscreenEnabled;
    if (!view) return;

    const { adaptive, width, height } = displayOptions(this);
    for (const stop of this.#stopAddOns.splice(0)) stop();
    view.configure({ width, height });
    view.controls = controls;
    view.label = alt ?? undefined;
    if (adaptive) this.#stopAddOns.push(adaptResolution(view));
    if (this.hasAttribute('minimap')) this.#stopAddOns.push(showMinimap(view));
  }

  /** Apart from the others, so that they do not undo a game's own zoom. */
  #applyFov(): void {
    this.#view?.configure({ fov: displayOptions(this).fov });
  }

  #fail(error: Error): void {
    this.#progress.hidden = true;
    this.#error.hidden = false;
    this.#error.textContent = error.message;
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }
}
