import type { Soundscape } from '../../audio/api';
import type { Backend, Engine } from '../../engine';
import type { KernelEngine } from '../../engine/engine';
import { type LevelInput, loadLevel, type LoadProgress } from '../../load';
import type { DisplayOptions, View } from '../api';
import { create, styleShadow } from '../dom';
import { mount } from '../mount';
import { manageAddOns } from './add-ons';
import { ATTRIBUTES, displayOptions, featuresOf, reflectAttributes, sizeRule } from './attributes';
import css from './element.css?inline';

const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** A bad value in one of these stops a view from starting, so a new value is worth another try. */
const START_ATTRIBUTES = ['resolution', 'fov', 'backend', 'features'];

/** `<tile-cast>`: `mount` as a tag, with a poster, a progress bar and its errors shown in place. */
export class TileCastElement extends Base {
  static readonly observedAttributes = Object.keys(ATTRIBUTES);

  static {
    reflectAttributes(this.prototype);
  }

  declare src: string;
  declare poster: string;
  declare alt: string;
  declare resolution: string;
  /** Names of features, with spaces between them. */
  declare features: string;
  declare backend: Backend | '';
  /** Pixels, or a percentage as text. It is 0 without the attribute, as on a video. */
  declare width: number | string;
  declare height: number | string;
  declare fov: number;
  declare controls: boolean;
  declare minimap: boolean;
  declare muted: boolean;
  /** Present after `load`, for a level that has sounds. */
  declare audio: Soundscape | undefined;

  readonly #canvas = create('canvas');
  readonly #poster = create('img', { alt: '', part: 'poster' });
  readonly #progress = create('progress', { hidden: true, ariaLabel: 'Loading', part: 'progress' });
  readonly #error = create('p', { hidden: true, role: 'alert', part: 'error' });
  readonly #buttons = create('div', { part: 'buttons' });
  #view: View | undefined;
  #level: LevelInput | undefined;
  /** Present from the start of a load until the element leaves the page. */
  #loading: AbortController | undefined;
  /** Whether the latest load failed. Only another load takes that error away. */
  #hasFailed = false;
  /** What the attributes last asked of the view. Only changes are passed on, so as not to undo a game's own zoom. */
  #display: DisplayOptions = {};
  #updateAddOns: (() => Promise<unknown>) | undefined;

  constructor() {
    super();
    const hint = create('span', { part: 'hint' }, 'Tap to play');
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    root.append(this.#canvas, this.#poster, this.#progress, this.#error, hint, this.#buttons);
    this.#restyle();
  }

  /** Present after `load`. */
  get view(): View | undefined {
    return this.#view;
  }

  get engine(): Engine | undefined {
    return this.#view?.engine;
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
    for (const name of [...TileCastElement.observedAttributes, 'level']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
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

  /** Style sheets, and the listeners of the controls, belong to one document. */
  adoptedCallback(): void {
    this.#restyle();
    if (!this.#view?.controls) return;
    this.#view.controls = false;
    this.#view.controls = true;
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const isRetry = this.#hasFailed && (name === 'src' || START_ATTRIBUTES.includes(name));
    if (before === now && !isRetry) return;
    if (name === 'width' || name === 'height') return this.#restyle();
    if (name === 'src' && before !== null) this.#level = undefined;
    if (!this.#loading) return;
    if (name === 'src' || isRetry) void this.#load();
    else this.#applyAttributes().catch((error: Error) => this.#showError(error));
  }

  #restyle(): void {
    styleShadow(this, css + sizeRule(this));
  }

  async #load(): Promise<void> {
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    // Lets a script finish setting attributes and adding listeners.
    await Promise.resolve();
    if (signal.aborted) return;
    const source = this.#level ?? this.src;
    if (!source) this.#view?.destroy();
    this.#showPoster();
    this.#error.hidden = true;
    this.#progress.removeAttribute('value');
    this.#progress.hidden = !source;
    if (!source) return;
    try {
      await this.#start(source, signal);
      if (this.#hasFailed) this.#view!.loop = true;
      this.#hasFailed = false;
      await this.#applyAttributes();
      signal.throwIfAborted();
      this.#progress.hidden = true;
      this.dispatchEvent(new Event('load'));
    } catch (error) {
      if (signal.aborted) return;
      this.#hasFailed = true;
      // The level before must not play on, unseen, behind the error.
      if (this.#view) this.#view.controls = this.#view.loop = false;
      this.#progress.hidden = true;
      this.#showError(error as Error);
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
      const engine = this.#view.engine as KernelEngine;
      engine.load(level);
      return engine.arrival;
    }
    const { adaptive: _adaptive, ...display } = displayOptions(this);
    // The view outlives this load's signal, which the next `src` aborts.
    const starting = new AbortController();
    signal.onabort = () => starting.abort();
    const options = {
      ...display,
      level: source,
      backend: this.backend || undefined,
      features: featuresOf(this),
      onProgress,
    };
    const view = await mount(this.#canvas, { ...options, signal: starting.signal });
    signal.onabort = null;
    signal.throwIfAborted();
    this.#view = view;
    this.#display = display;
    this.#updateAddOns = manageAddOns(view, { tag: this, buttons: this.#buttons });
    // A game may change the level through the engine, and want other add-ons with it.
    view.engine.on('load', () => void this.#updateAddOns?.().catch((error: Error) => this.#showError(error)));
    view.on('point', (detail) => this.dispatchEvent(new CustomEvent('point', { detail })));
    view.on('destroy', () => (this.#view = this.#updateAddOns = undefined));
  }

  async #applyAttributes(): Promise<void> {
    const view = this.#view;
    this.#showPoster();
    if (!view || this.#hasFailed) return;
    this.#error.hidden = true;
    view.controls = this.controls;
    view.label = this.getAttribute('alt') ?? undefined;
    const { width, height, fov } = displayOptions(this);
    const before = this.#display;
    if (width !== before.width || height !== before.height) view.configure({ width, height });
    Object.assign(before, { width, height });
    if (fov !== before.fov) view.configure({ fov });
    before.fov = fov;
    await Promise.all([view.engine.loadFeatures(...featuresOf(this)), this.#updateAddOns?.()]);
  }

  #showPoster(): void {
    this.#poster.hidden = !this.poster || !!this.#view;
    if (!this.#poster.hidden) Object.assign(this.#poster, { src: this.poster, alt: this.alt });
  }

  #showError(error: Error): void {
    this.#error.hidden = false;
    this.#error.textContent = error.message;
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }
}
