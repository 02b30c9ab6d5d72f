import type { Backend } from '../kernel/binaries';
import type { Frame } from '../kernel/renderer';
import type { LoadedLevel } from '../level/types';
import type { Camera, Hit, Point3, WorldApi, WorldEvents } from '../world/api';

export type { Backend, Frame };

/**
 * A part of the engine that a page downloads only if it is wanted. A view must be told of `saves` and `actors`. It
 * fetches each of the others by itself, when the level or the game first uses it.
 */
export type Feature =
  | 'saves'
  | 'actors'
  | 'flight'
  | 'lifts'
  | 'pushWalls'
  | 'smoothLight'
  | 'reflections'
  | 'slopes'
  | 'flatSprites'
  | 'smoothFilter';

export interface EngineOptions {
  /** Default 640. */
  width?: number;
  /** Default 360. */
  height?: number;
  /** Rays across the frame, for a coarse look. Default: one for each column of pixels. */
  rays?: number;
  /** Default: the fastest that runs. */
  backend?: Backend;
  /** Samples distant surfaces from smaller copies of their textures, which calms shimmer. Default true. */
  mipmaps?: boolean;
}

export interface RenderOptions {
  /** Fills `frame.depth` too. */
  depth?: boolean;
  /** Fills `frame.ids` too, for `thingOf`. */
  ids?: boolean;
  /** The size of this frame alone. With only one of the two, the frame keeps the engine's shape. */
  width?: number;
  height?: number;
  /** Fields to use in place of the engine's camera's, for this frame. */
  camera?: Partial<Camera>;
  /** Has `pick` and `project` use this frame's `camera` too, until a frame is drawn without one. A view sets it. */
  pickable?: boolean;
  /** A buffer of the caller's, `width × height × 4` bytes long, that becomes `frame.pixels`. */
  into?: Uint8Array | Uint8ClampedArray;
}

/** A place in the frame, in pixels. */
export interface Projected {
  x: number;
  y: number;
  depth: number;
  /** Pixels a unit, at that depth. */
  scale: number;
  /** Whether it is inside the frame with no wall hiding it. */
  visible: boolean;
}

export type EngineEvents = WorldEvents;

export interface Engine extends WorldApi {
  readonly backend: Backend;
  readonly width: number;
  readonly height: number;
  readonly rays: number;
  /** The level as it was loaded. */
  readonly level: Readonly<LoadedLevel> | undefined;
  /** The size of the engine's linear memory. */
  readonly memoryBytes: number;

  /** Starts a level. A bad one throws, and the engine keeps the level it had. */
  load(level: LoadedLevel): void;
  /** Resolves once the engine has these features. Only the engine of a view can lack any. */
  loadFeatures(...features: Feature[]): Promise<void>;
  render(
    options: RenderOptions & { depth: true; ids: true },
  ): Frame & { depth: Float32Array; ids: Uint32Array };
  render(options: RenderOptions & { depth: true }): Frame & { depth: Float32Array };
  render(options: RenderOptions & { ids: true }): Frame & { ids: Uint32Array };
  render(options?: RenderOptions): Frame;
  /** The thing that a number in `frame.ids` stands for. Nothing for sky, or for a thing that has been removed. */
  thingOf(id: number): Hit['thing'] | undefined;
  resize(width: number, height: number, rays?: number): void;
  /** What shows at a pixel; null for sky. */
  pick(x: number, y: number): Hit | null;
  /** Where a point of the world shows; null when it is behind the camera. */
  project(point: Point3): Projected | null;
  /** Listens until the returned function is called. Listeners outlast `load`. */
  on<Type extends keyof EngineEvents>(type: Type, listener: (event: EngineEvents[Type]) => void): () => void;
  /** Lets go of its memory and listeners. Any later call throws, but for this one. */
  destroy(): void;
}
