import { Stop } from '../kernel/abi';
import { BACKENDS, type Binary, type KernelPart } from '../kernel/binaries';
import { Kernel } from '../kernel/kernel';
import { Projection } from '../kernel/projection';
import { type FrameSize, Renderer } from '../kernel/renderer';
import { RADIANS } from '../level/angles';
import { exactly, fieldsNamed, flag, object, optional, whole } from '../level/declare';
import { TilecastError } from '../level/errors';
import { LIMITS } from '../level/limits';
import type { LoadedLevel } from '../level/types';
import { validate } from '../level/validate';
import type { Camera, Hit, Point3 } from '../world/api';
import { checkCamera, checkNumber, checkOptions, checkPoint } from '../world/arguments';
import type { Extension } from '../world/rules/rules';
import { World } from '../world/world';
import type { Backend, Engine, EngineOptions, Feature, Frame, Projected, RenderOptions } from './api';
import { FEATURES, featuresSchema, loadCode } from './features';

const side = whole(1, Number.MAX_SAFE_INTEGER);
const sizeSchema = object({ width: side, height: side, rays: optional(side) });
const optionsSchema = object({
  ...fieldsNamed(['width', 'height', 'rays'], optional(side)),
  backend: optional(exactly(...BACKENDS)),
  mipmaps: optional(flag),
});

/** Radians a second: about eleven shakes. */
const SHAKE_SPEED = 70;

const PLAIN_RENDER: RenderOptions = {};
const RENDER_OPTIONS: (keyof RenderOptions)[] = [
  'depth',
  'ids',
  'width',
  'height',
  'camera',
  'pickable',
  'into',
];
const CAMERA_FIELDS: (keyof Camera)[] = ['x', 'y', 'z', 'angle', 'pitch', 'fov'];

export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return startEngine(options, FEATURES);
}

/** A page's engine starts with some features, and fetches the others when something wants them. */
export async function startEngine(
  options: EngineOptions,
  features: readonly Feature[],
): Promise<KernelEngine> {
  const checked = validate(optionsSchema, options, 'createEngine');
  const [binary, extensions] = await loadCode(checked.backend, features);
  return new KernelEngine(binary, checked, extensions, features);
}

/** A world and the means to draw it. api.ts documents each member. */
export class KernelEngine extends World implements Engine {
  readonly backend: Backend;
  width = 0;
  height = 0;
  rays = 0;
  /** Settles once the features that this level has asked for are there. */
  arrival = Promise.resolve();
  private readonly wanted = new Set<Feature>();
  private readonly mipmaps: boolean;
  private readonly projection = new Projection();
  private renderer: Renderer | undefined;
  /** The `camera` option of the frame that `pick` and `project` answer for. */
  private shownFrom: Partial<Camera> | undefined;

  constructor(
    private binary: Binary,
    { width = 640, height = 360, rays, mipmaps = true }: EngineOptions,
    private extensions: Extension[] = [],
    private features: readonly Feature[] = FEATURES,
  ) {
    super();
    this.backend = binary.backend;
    this.mipmaps = mipmaps;
    this.resize(width, height, rays);
  }

  get memoryBytes(): number {
    return this.live?.state.scene.kernel.buffer.byteLength ?? 0;
  }

  load(level: LoadedLevel): void {
    this.checkAlive();
    const hasPart = (part: KernelPart): boolean => {
      const isMissing = this.binary.missing?.includes(part);
      if (isMissing) this.askFor(part);
      return !isMissing;
    };
    // A download that failed for the level before is no fault of this one.
    this.arrival = this.arrival.catch(() => {});
    this.wanted.clear();
    this.start(level, () => new Kernel(this.binary.instantiate(), hasPart), this.extensions, this.mipmaps);
    this.renderer = this.shownFrom = undefined;
    this.events.raise('load', { level });
  }

  loadFeatures(...features: Feature[]): Promise<void> {
    for (const feature of validate(featuresSchema, features, 'loadFeatures')) this.wanted.add(feature);
    // One download follows another, and takes along all that has been asked for by then.
    const fetch = (): Promise<void> => this.fetchFeatures([...features, ...this.wanted]);
    return (this.arrival = this.arrival.then(fetch, fetch));
  }

  render(options = PLAIN_RENDER): Frame & { depth: Float32Array; ids: Uint32Array } {
    const {
      depth = false,
      ids = false,
      camera,
      pickable,
      into,
      width,
      height,
    } = checkOptions(options, 'render', RENDER_OPTIONS);
    const shape = this.width / this.height;
    const size =
      (width ?? height) === undefined
        ? this
        : frameSize(width ?? Math.ceil(height! * shape), height ?? Math.ceil(width! / shape));
    const bytes = size.width * size.height * 4;
    if (into && (into.BYTES_PER_ELEMENT !== 1 || into.length !== bytes)) {
      throw new TilecastError(
        'argument',
        `render: into must be a Uint8Array of ${bytes} bytes, for ${size.width}×${size.height} pixels.`,
      );
    }
    const { state } = this;
    const shownFrom = camera && definedOf(checkOptions(camera, 'render: camera', CAMERA_FIELDS));
    this.aim(shownFrom, size);
    if (pickable || (!camera && size === this)) this.shownFrom = shownFrom;
    this.renderer ??= new Renderer(state.scene);
    state.scene.animate();
    state.shine();
    const frame = this.renderer.draw(this.projection, size, depth, ids);
    into?.set(frame.pixels);
    return (into ? { ...frame, pixels: into } : frame) as never;
  }

  thingOf(id: number): Hit['thing'] | undefined {
    return this.rules.rays.thingOf(this.state.scene.subjectOf(checkNumber(id, 'thingOf', 0, 2 ** 32) | 0));
  }

  resize(width: number, height: number, rays?: number): void {
    this.checkAlive();
    Object.assign(this, frameSize(width, height, rays));
  }

  pick(x: number, y: number): Hit | null {
    const { state, width, rays } = this;
    const column = Math.floor(((Math.floor(checkNumber(x, 'pick: x')) + 0.5) * rays) / width);
    const projection = this.aim(this.shownFrom);
    const direction = projection.rayThrough(
      ((column + 0.5) * width) / rays,
      Math.floor(checkNumber(y, 'pick: y')) + 0.5,
    );
    const range = state.scene.environment.drawDistance;
    return this.rules.rays.trace(projection, direction, range, Stop.Texels | Stop.Sprites | Stop.AsDrawn, {
      x: projection.dirX,
      y: projection.dirY,
    });
  }

  project(point: Point3): Projected | null {
    const { rays } = this.rules;
    const checked = { ...checkPoint(point, 'project: point'), z: checkNumber(point.z, 'project: point.z') };
    const { x, y, depth, scale } = this.aim(this.shownFrom).place(checked);
    if (depth <= 0) return null;
    const isInFrame = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return { x, y, depth, scale, visible: isInFrame && rays.isInSight(this.projection, checked) };
  }

  override destroy(): void {
    super.destroy();
    this.renderer = undefined;
  }

  protected askFor(feature: Feature): void {
    if (!this.features.includes(feature) && !this.wanted.has(feature)) void this.loadFeatures(feature);
  }

  private async fetchFeatures(wanted: Feature[]): Promise<void> {
    if (wanted.every((feature) => this.features.includes(feature))) return;
    const features = [...this.features, ...wanted];
    const [binary, extensions] = await loadCode(this.backend, features);
    const isLarger = binary.missing!.length < this.binary.missing!.length;
    const added = extensions.filter((extension) => !this.extensions.includes(extension));
    [this.binary, this.extensions, this.features] = [binary, extensions, features];
    if (this.live && isLarger) this.state.scene.kernel.moveTo(binary.instantiate());
    if (this.live) for (const extend of added) extend(this.rules);
    this.events.raise('features', {});
  }

  private aim(fields: Partial<Camera> | undefined, size: FrameSize = this): Projection {
    const camera = fields ? { ...this.camera, ...fields } : this.camera;
    checkCamera(camera);
    const projection = this.projection.aim(camera, size);
    if (fields) return projection;
    // The player's own view bobs and shakes.
    const { paces, spec, jolts } = this.rules.player;
    const shake = jolts.amounts[2] * RADIANS * projection.focal;
    if (spec.bob) projection.z -= spec.bob * Math.sin(paces * Math.PI) ** 2;
    if (shake) projection.horizon += shake * Math.sin(this.time * SHAKE_SPEED);
    return projection;
  }
}

function definedOf(fields: Partial<Camera>): Partial<Camera> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function frameSize(width: number, height: number, rays?: number): FrameSize {
  validate(sizeSchema, { width, height, rays }, 'frame');
  if (width * height > LIMITS.framePixels || Math.max(width, height) > LIMITS.frameSide) {
    const limit = `the limit is 7680×4320 pixels in area, and ${LIMITS.frameSide} a side`;
    throw new TilecastError('limit', `frame: ${width}×${height} is too large; ${limit}.`);
  }
  return { width, height, rays: Math.min(rays ?? width, width) };
}
