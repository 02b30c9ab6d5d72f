// What a page sees of a mounted engine.
import type { Engine, EngineOptions, Feature, Frame, Hit, Input, RenderOptions } from '../engine';
import type { Journey } from '../game/journey';
import type { Point } from '../level/types';
import type { LevelInput, LoadOptions } from '../load';

/**
 * What presses each action: a `KeyboardEvent.code` such as `KeyW`, a mouse button from `Mouse0`, `WheelUp`
 * or `WheelDown`, a button of the standard gamepad from `Pad0`, or `Touch:` and the label of a button on the screen.
 */
export type Bindings = Record<string, readonly string[]>;

export interface DisplayOptions {
  /** The frame's width. With `height` the frame is fixed; alone, the height follows the canvas's shape. */
  width?: number;
  /** The frame's height, likewise. With neither, the frame follows the canvas's size on the screen. */
  height?: number;
  /** The most that a frame with no `width` or `height` may have. Default 1920 × 1080. */
  maxPixels?: number;
  /** Rays across the frame, for a coarse look. Default: one for each column of pixels. */
  rays?: number;
  /** Replaces the level's field of view. */
  fov?: number;
}

export interface MountOptions
  extends DisplayOptions, Pick<EngineOptions, 'backend' | 'mipmaps'>, Pick<LoadOptions, 'onProgress'> {
  /** Anything that `loadLevel` takes, or gave. */
  level: LevelInput;
  /** Fetched before the first frame. A game that saves needs `saves`, and one whose sprites walk needs `actors`. */
  features?: readonly Feature[];
  /** Stops the loading or, later, destroys the view. */
  signal?: AbortSignal;
  /** Default true. */
  controls?: boolean;
  /** Added to the default bindings, replacing those of the same action. */
  bindings?: Bindings;
  /** False leaves the `travel`, `say` and `link` actions to your own listeners. Default true. */
  actions?: boolean;
  /** Default false. */
  paused?: boolean;
  /** Default true. */
  loop?: boolean;
  /** What a screen reader calls the view. Default: the canvas's own label, or the level's name. */
  label?: string;
}

export interface ViewInput {
  /** Change or replace it freely. */
  bindings: Bindings;
  /** Holds the player still, as for a menu. Actions are still reported. */
  suspended: boolean;
  /** The only actions that are reported while the view is paused. Default `['pause']`. */
  whilePaused: readonly string[];
  /** Degrees for each CSS pixel that the mouse moves. Default 0.15. */
  sensitivity: number;
  /** False leaves the pointer free, so that only dragging looks around. Default true. */
  pointerLock: boolean;
  /** Whether an action is on in this frame. Every press lasts a frame at least. */
  held(action: string): boolean;
}

/** A place in the frame that was clicked or tapped. */
export interface Pointed extends Point {
  /** What `engine.pick` finds there. */
  hit: Hit | null;
}

/** The listeners that a view takes. */
export interface ViewEvents {
  /** Before the world moves. Changing `input` changes what the player does. */
  beforeFrame(seconds: number, input: Required<Input>): void;
  /** Each time a frame is about to go on the canvas. Changing `frame.pixels` changes what is shown. */
  pixels(frame: Frame): void;
  /** Each time a frame is on the canvas. `context` draws over it, in the frame's pixels. */
  overlay(context: CanvasRenderingContext2D, frame: Frame): void;
  afterFrame(seconds: number): void;
  /** An action was pressed or let go. */
  action(action: string, down: boolean): void;
  /** A click or a tap, but never the end of a drag. Under pointer lock it is at the middle of the view. */
  point(pointed: Pointed): void;
  destroy(): void;
}

/** An engine on a canvas. */
export interface View {
  readonly engine: Engine;
  readonly canvas: HTMLCanvasElement;
  readonly input: ViewInput;
  /** Passed to `engine.render` for each frame. */
  readonly renderOptions: Omit<RenderOptions, 'into' | 'width' | 'height'>;
  /** The CSS pixels across one pixel of the frame. */
  readonly scale: number;
  /** Whether it takes input at all. */
  controls: boolean;
  /** What a screen reader calls it, in place of the default. */
  label: string | undefined;
  /** Stops the world and gives the pointer and the keys back to the page, but goes on drawing. */
  paused: boolean;
  /** False leaves it to you to call `step` or `draw`. */
  loop: boolean;

  /** One whole frame: input, `engine.update` and `draw`, between the two hooks. */
  step(seconds: number): void;
  /** Shows the world as it is now. */
  draw(): void;
  /** Replaces the given options; `undefined` takes one away. */
  configure(options: DisplayOptions): void;
  /** The place in the frame that is under a pointer, as `engine.pick` takes it. It may lie outside. */
  toFrame(pointer: { clientX: number; clientY: number }): Point;
  /** The journey from level to level that the view follows. Use it to save and restore them all. */
  journey(): Promise<Journey>;
  /** Listens until the returned function is called. */
  on<Type extends keyof ViewEvents>(type: Type, listener: ViewEvents[Type]): () => void;
  /** Stops everything, destroys the engine and leaves the canvas as it was found. */
  destroy(): void;
}
